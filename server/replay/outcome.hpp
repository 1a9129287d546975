#pragma once

#include <optional>
#include <string>
#include <vector>

#include "replay/playback.hpp"

namespace frogstep::replay {

/// How a match came out, as it was recorded.
struct MatchOutcome {
  sim::Tick last_tick;
  int seat_count = 0;
  std::vector<Mark> deaths;
  std::optional<sim::State> last;  ///< None where neither a keyframe nor this build gives it.
};

MatchOutcome outcome_of(Playback& playback);

/// A line each for the deaths, the scores and the winner that says whether they changed, and how.
std::vector<std::string> outcome_changes(const MatchOutcome& before, const MatchOutcome& after);

/// `seat 2 by squish on tick 431`
std::string death_text(const Mark& death);
/// `310, 0, 3000`
std::string scores_text(const sim::State& state, int seat_count);
/// `seat 3`, or `none`.
std::string winner_text(const sim::State& state);

}  // namespace frogstep::replay
