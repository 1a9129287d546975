#pragma once

#include <string_view>
#include <vector>

#include "drawing/image.hpp"

namespace frogstep::client {

inline constexpr int capital_height_px = 7;

/// A line of text as pixels, measured from the top-left of its first capital. Marks and tails reach above and below.
struct Lettering {
  std::vector<Point> ink;
  int width_px = 0;
};

/// Any bytes will do. A character that the font lacks is a box with a pattern of its own, so names stay distinct.
Lettering letter(std::string_view text);

}  // namespace frogstep::client
