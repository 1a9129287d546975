#pragma once

#include <span>
#include <vector>

#include "arena/tiled/map.hpp"

namespace frogstep::arena::tiled {

using Outline = std::vector<Vec>;

/// The corners of an object where it is drawn: anchored, rotated and placed. A curve becomes many corners.
Result<Outline> outline_of(const Object& object);

struct Bounds {
  Vec low;
  Vec high;
};

/// Of at least one point.
Bounds bounds_of(std::span<const Vec> points);

/// Halves go up, so that moving a map changes no rounding.
std::int64_t rounded(double value);

}  // namespace frogstep::arena::tiled
