#pragma once

#include "drawing/image.hpp"

namespace frogstep::client {

/// The framed box that menus and figures stand in.
inline void draw_panel(Image& image, Box box, Colour frame = colours::edge) {
  image.fill_rounded(box.grown(1).moved({0, 2}), colours::ink.faded(110));
  image.fill_rounded(box.grown(1), colours::ink);
  image.fill_rounded(box, frame);
  image.fill_rounded(box.grown(-1), colours::ink);
  image.fill_rounded(box.grown(-2), colours::panel);
}

}  // namespace frogstep::client
