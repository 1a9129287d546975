#pragma once

#include <optional>
#include <vector>

#include "sim/solids.hpp"

namespace frogstep::laws {

/// Collision done the slow and obvious way: every question is answered by looking at each pixel concerned.
/// It shares only plain data with the simulation: heights, cells, places and travels.
struct PixelWorld {
  PixelWorld(const sim::State& state, const sim::Setup& setup);

  const sim::Terrain& terrain;
  std::vector<sim::Solid> solids;

  bool is_tile(sim::Point pixel) const;
  bool is_one_way_top(sim::Point pixel) const;
  bool is_spike(sim::Point pixel) const;

  bool has_tile_in(sim::Box box) const;
  bool has_spike_in(sim::Box box) const;
  int deepest_in(sim::Box box) const;

  /// Whether a body can go one pixel, in a world that lacks `absent`.
  bool can_move(sim::Box body, sim::Point way, const sim::Solid* absent = nullptr) const;
  std::optional<int> cast(sim::Point start, sim::Direction direction, int length_px) const;
};

/// How far the lowest face of any cell that shares a pixel with the box is below its top; 0 for none, or a one-way.
int depth_of(const sim::Solid& solid, sim::Box box);

bool stands_on(const sim::Solid& solid, sim::Box box);

}  // namespace frogstep::laws
