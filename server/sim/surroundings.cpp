#include "sim/surroundings.hpp"

#include <algorithm>
#include <cstdlib>

namespace frogstep::sim {
namespace {

/// Covers an ordinary tick's move and foot rays. Only speed depends on it.
constexpr int window_margin_px = 20;

bool stands_in_way(const Solid& solid, Box body, Direction direction) {
  if (solid.one_way) return direction == Direction::Down && solid.is_under(body);
  const Box next = body.moved(unit(direction));
  if (!solid.overlaps(next)) return false;
  return !solid.overlaps(body) || solid.depth_in(next) > solid.depth_in(body);
}

}  // namespace

void Surroundings::look_around(Box box) const {
  window_ = box.grown(window_margin_px);
  nearby_.clear();
  for (const Solid& solid : *solids_) {
    // A solid may be anywhere along its travel, and may still move.
    const int slack_px = std::max(std::abs(solid.travel.x), std::abs(solid.travel.y));
    if (solid.bounds.grown(slack_px).overlaps(window_) && &solid != left_out_) nearby_.add(&solid);
  }
}

Surroundings Surroundings::without(const Solid& solid) const {
  Surroundings rest{*terrain_, *solids_};
  rest.left_out_ = &solid;
  rest.window_ = window_;
  for (const Solid* other : nearby_) {
    if (other != &solid) rest.nearby_.add(other);
  }
  return rest;
}

bool Surroundings::solid_blocks(Box body, Direction direction) const {
  for (const Solid* solid : solids_near(body)) {
    if (stands_in_way(*solid, body, direction)) return true;
  }
  return false;
}

bool Surroundings::supports_firmly(Box body) const {
  return terrain_->solid_across({body.x, body.bottom()}, body.width) ||
         std::ranges::any_of(solids_near(body), [&](const Solid* solid) {
           return !solid->one_way && stands_in_way(*solid, body, Direction::Down);
         });
}

bool Surroundings::is_free(Box box) const {
  return !terrain_->solid_in(box) &&
         std::ranges::none_of(solids_near(box), [&](const Solid* solid) { return solid->intrudes_on(box); });
}

bool Surroundings::stops_ray(Point pixel, Direction direction) const {
  const bool downward = direction == Direction::Down;
  const Tile& tile = terrain_->tile(tile_of(pixel.x), tile_of(pixel.y));
  const int y = within_tile(pixel.y);
  if (((downward ? tile.ground_row(y) : tile.row(y)) >> within_tile(pixel.x) & 1) != 0) return true;
  const Box tip = Box::pixel(pixel);
  for (const Solid* solid : solids_near(tip)) {
    if (solid->one_way ? downward && solid->is_under(tip.moved({0, -1})) : solid->overlaps(tip)) return true;
  }
  return false;
}

std::optional<int> Surroundings::cast(Point start, Direction direction, int length_px) const {
  for (int distance = 0; distance < length_px; ++distance) {
    if (stops_ray(start + unit(direction) * distance, direction)) return distance;
  }
  return std::nullopt;
}

}  // namespace frogstep::sim
