#pragma once

#include <cstdint>

namespace frogstep::room {

/// Counted over all rooms since the start.
struct Totals {
  std::uint64_t matches_started = 0;
  std::uint64_t sealed_inputs = 0;  ///< Of connected players, one for each seat and tick.
  std::uint64_t substituted_inputs = 0;
  std::uint64_t late_presses = 0;
};

}  // namespace frogstep::room
