#pragma once

#include "replay/playback.hpp"
#include "scene/scene.hpp"

namespace frogstep::client {

/// What the simulation sees: solids with their centres, bodies, foot rays, speeds, and each squish with its rule.
void draw_inspector(Image& screen, const Scene& scene, const replay::Moment& moment);

}  // namespace frogstep::client
