#pragma once

#include <cstdint>
#include <vector>

namespace frogstep::client {

inline constexpr int samples_per_second = 44'100;

enum class Sound : std::uint8_t {
  MenuMove,
  MenuConfirm,
  MenuBack,
  Count,
  Go,
  Spawn,
  Death,
  Jump,
  AirJump,
  Land,
  Dash,
  Squeak,
  Bleat,
  Steal,
  Shield,
  Clang,
  Bump,
  Coin,
  Lick,
  Pull,
  Crack,
  Break,
  Thud,
  Clear,
  Fanfare,
};
inline constexpr int sound_count = static_cast<int>(Sound::Fanfare) + 1;

/// One channel, from -1 to 1.
std::vector<float> synthesise(Sound sound);

}  // namespace frogstep::client
