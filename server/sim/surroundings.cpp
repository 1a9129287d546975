#include "sim/surroundings.hpp"

#include <algorithm>

namespace frogstep::sim {
namespace {

/// Covers an ordinary tick's move and foot rays. Only speed depends on it.
constexpr int window_margin_px = 13;

bool stands_in_way(const Solid& solid, Box body, Direction direction) {
  if (solid.one_way) return direction == Direction::Down && solid.is_under(body);
  const Box next = body.moved(unit(direction));
  if (!solid.overlaps(next)) return false;
  return !solid.overlaps(body) || solid.depth_in(next) > solid.depth_in(body);
}

bool stops_ray(const Solid& solid, Point pixel, Direction direction) {
  const Box tip = Box::pixel(pixel);
  return solid.one_way ? direction == Direction::Down && solid.is_under(tip.moved({0, -1})) : solid.overlaps(tip);
}

}  // namespace

void Surroundings::look_around(Box box) const {
  window_ = box.grown(window_margin_px);
  nearby_.clear();
  for (const Solid& solid : *solids_) {
    if (solid.sweep.overlaps(window_) && &solid != left_out_) nearby_.add(&solid);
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

std::optional<int> Surroundings::cast(Point start, Direction direction, int length_px) const {
  int free_px = terrain_->free_px(start, direction, length_px);
  if (free_px == 0) return length_px > 0 ? std::optional{0} : std::nullopt;
  const Box ray = Box::pixel(start).swept(unit(direction) * (free_px - 1));
  for (const Solid* solid : solids_near(ray)) {
    if (!solid->overlaps(ray)) continue;
    for (int distance = 0; distance < free_px; ++distance) {
      if (stops_ray(*solid, start + unit(direction) * distance, direction)) free_px = distance;
    }
  }
  return free_px < length_px ? std::optional{free_px} : std::nullopt;
}

}  // namespace frogstep::sim
