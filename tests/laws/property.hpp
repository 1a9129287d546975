#pragma once

#include <functional>
#include <string>

#include "laws/trial.hpp"

namespace frogstep::laws {

/// Runs `law` on random trials of every mode, and fails the test with the smallest recipe that breaks it.
/// The run is seeded and quick. For another or a longer one, set `RC_PARAMS="seed=7 max_success=100000"`.
void for_all_trials(const std::function<void(const Trial&)>& law);

/// Reports that a law is broken in `state`.
[[noreturn]] void broken(const sim::State& state, const std::string& law);

inline void require(bool holds, const sim::State& state, const char* law) {
  if (!holds) broken(state, law);
}

}  // namespace frogstep::laws
