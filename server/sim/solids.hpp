#pragma once

#include <span>

#include "sim/bounded_list.hpp"
#include "sim/state.hpp"

namespace frogstep::sim {

/// The movers, and in pull mode the piece and the two parts of the stack.
inline constexpr int max_solids = max_movers + 3;

using Solids = BoundedList<Solid, max_solids>;

/// Every moving solid as it stands in `state`, with the travel that the next step gives it: movers in the arena's
/// order, then the falling piece, then the stack. They point into both arguments.
Solids solids_of(const State& state, const Setup& setup);

}  // namespace frogstep::sim
