#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "sound/synth.hpp"

namespace frogstep::client {

/// Adds up the sounds that are playing.
class Mixer {
 public:
  Mixer();

  /// `level` is from 0 to 1, and `pan` from -1 (left) to 1. When every voice is busy, the oldest gives way.
  void start(Sound sound, float level, float pan);

  /// Fills `frames` with the next samples, left and right in turn.
  void mix(std::span<float> frames);

 private:
  struct Voice {
    std::span<const float> rest;
    float left = 0;
    float right = 0;
  };

  std::array<std::vector<float>, sound_count> sounds_;
  std::array<Voice, 16> voices_;
  std::size_t next_voice_ = 0;
};

/// The default audio device. Without one it is silent, which is no error.
class Speaker {
 public:
  Speaker();
  ~Speaker();
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;

  void play(Sound sound, float level, float pan = 0);

 private:
  Mixer mixer_;
  std::uint32_t device_ = 0;
};

}  // namespace frogstep::client
