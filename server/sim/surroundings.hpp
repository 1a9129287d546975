#pragma once

#include <optional>
#include <span>

#include "sim/solids.hpp"

namespace frogstep::sim {

/// All that one body or item can run into: the tiles, and the solids wherever they are at the moment.
/// It remembers what lies around the last place that it was asked about, so far-off solids cost nothing.
class Surroundings {
 public:
  Surroundings(const Terrain& terrain, const Solids& solids) : terrain_{&terrain}, solids_{&solids} {}

  /// Whether a body cannot move one pixel. A solid that already squishes it blocks only a move that goes deeper.
  bool blocks(Box body, Direction direction) const {
    return terrain_blocks(body, direction) || solid_blocks(body, direction);
  }
  bool supports(Box body) const { return blocks(body, Direction::Down); }
  /// Like `supports`, counting nothing that can be dropped through.
  bool supports_firmly(Box body) const;

  /// Two quick tests, which spare most moves their pixel steps. Either may say no where it is not sure.
  /// Whether there is nothing at all in the box: no tile, hazard or solid.
  bool is_open(Box box) const { return terrain_->is_open(box) && !has_solid_about(box); }
  /// Whether tiles give ground under every column of the box.
  bool has_level_floor(Box box) const {
    return box.width <= max_ray_px &&
           terrain_->ground_across({box.x, box.bottom()}, box.width) == (1U << box.width) - 1;
  }

  /// Whether no solid pixel is in the box.
  bool is_free(Box box) const;
  bool has_spikes_in(Box box) const { return terrain_->spikes_in(box); }
  bool is_in_pit(Box box) const { return box.y >= terrain_->height_px(); }

  /// How many free pixels a ray passes, from `start` on, before it is stopped; nothing if it runs its whole length.
  /// One-ways stop only a downward ray.
  std::optional<int> cast(Point start, Direction direction, int length_px) const;

  /// The solids that may touch the box, in the arena's order. Valid until the next question.
  std::span<const Solid* const> solids_near(Box box) const {
    if (!window_.contains(box.grown(1))) look_around(box);
    return nearby_;
  }

  /// A view of the same world that lacks one solid.
  Surroundings without(const Solid& solid) const;

  /// Call this after solids have been added or removed.
  void forget() { window_ = {}; }

 private:
  bool terrain_blocks(Box body, Direction direction) const {
    switch (direction) {
      case Direction::Left: return terrain_->solid_down({body.x - 1, body.y}, body.height);
      case Direction::Right: return terrain_->solid_down({body.right(), body.y}, body.height);
      case Direction::Up: return terrain_->solid_across({body.x, body.y - 1}, body.width);
      case Direction::Down: return terrain_->ground_across({body.x, body.bottom()}, body.width) != 0;
    }
    return false;
  }

  bool has_solid_about(Box box) const {
    for (const Solid* solid : solids_near(box)) {
      if (solid->bounds.overlaps(box)) return true;
    }
    return false;
  }

  bool solid_blocks(Box body, Direction direction) const;
  void look_around(Box box) const;

  const Terrain* terrain_;
  const Solids* solids_;
  const Solid* left_out_ = nullptr;
  mutable Box window_;
  mutable BoundedList<const Solid*, max_solids> nearby_;  ///< All that can be in `window_` during this tick.
};

}  // namespace frogstep::sim
