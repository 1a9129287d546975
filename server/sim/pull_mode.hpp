#pragma once

#include "sim/actor.hpp"

namespace frogstep::sim {

PullGame first_pull_game(const Setup& setup, Random& random);

/// The mode's part of a tick, after everything has moved: licks, landings, rows, lives and the end.
/// It changes the cells that the tick's solids point into, so they must be listed again afterwards.
void play_pull(State& state, const Setup& setup, Actors& actors, Events& events);

}  // namespace frogstep::sim
