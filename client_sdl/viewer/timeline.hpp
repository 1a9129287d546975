#pragma once

#include "viewer/reel.hpp"

namespace frogstep::client {

/// Along the screen's bottom, where it covers an arena's floor and nobody on it.
inline constexpr Box viewer_bar{0, native_size.height - 16, native_size.width, 16};

/// The marks, the place in the replay, and each seat's input. `pace` says whether and how fast it plays.
void draw_viewer_bar(Image& screen, const Reel& reel, std::string_view pace);

/// The tick that a click on the timeline means. It may lie past either end.
std::int64_t tick_under(const Reel& reel, int x);

}  // namespace frogstep::client
