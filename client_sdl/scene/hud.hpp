#pragma once

#include <string>

#include "scene/scene.hpp"

namespace frogstep::client {

/// Who is playing.
struct Cast {
  sim::PerSeat<std::string> names;
  sim::PerSeat<bool> local;  ///< Played at this screen.
};

/// Name tags, pointers to what is out of sight, scores, the clock, and pull mode's side panels.
void draw_hud(Image& screen, const Scene& scene, const codec::View& view, const Cast& cast);

/// In pull mode all score together.
int team_score(const codec::View& view);

}  // namespace frogstep::client
