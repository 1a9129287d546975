#pragma once

#include <optional>

#include "sim/solids.hpp"

// The landed cells. Cleared rows leave gaps, which close one at a time from the lowest. `well` is in pixels.

namespace frogstep::sim {

struct Cell {
  int column = 0;
  int row = 0;
};

/// The stack as one solid or, while it collapses, as the part that comes down and the part that stays.
void add_stack_solids(const PullGame& game, Box well, const Tuning& tuning, Solids& solids);

/// Brings the state up to date with the travel of those solids.
void advance_collapse(PullGame& game, Box well, const Tuning& tuning);

std::optional<Cell> landed_cell_at(const PullGame& game, Box well, Point pixel);

/// Makes the falling piece part of the stack. False if it sticks out of the well.
bool land_piece(PullGame& game, Box well);

/// Empties the full rows, and returns how many there were.
int clear_full_rows(PullGame& game, Box well);

/// A spawn that the stack has grown over moves up to stand on it.
Point spawn_above_stack(const PullGame& game, Box well, Point spawn);

}  // namespace frogstep::sim
