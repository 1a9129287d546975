#pragma once

#include "play/visit.hpp"

namespace frogstep::client {

/// Leaves room below itself for the menu.
inline constexpr int results_bottom_y = 262;

/// The podium of a match that has ended, and who is ready for the next. The visit must have a view.
/// `cast` is the match's own, since seats may have changed hands by now.
void draw_results(Image& image, const Visit& visit, const Cast& cast);

}  // namespace frogstep::client
