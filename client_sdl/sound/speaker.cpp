#include "sound/speaker.hpp"

#include <algorithm>
#include <cmath>

#include <SDL.h>

namespace frogstep::client {

Mixer::Mixer() {
  for (int sound = 0; sound < sound_count; ++sound) sounds_[sound] = synthesise(static_cast<Sound>(sound));
}

void Mixer::start(Sound sound, float level, float pan) {
  voices_[next_voice_++ % voices_.size()] = {sounds_[static_cast<int>(sound)], level * std::min(1.0F, 1 - pan),
                                             level * std::min(1.0F, 1 + pan)};
}

void Mixer::mix(std::span<float> frames) {
  std::ranges::fill(frames, 0.0F);
  for (Voice& voice : voices_) {
    const std::size_t count = std::min(voice.rest.size(), frames.size() / 2);
    for (std::size_t i = 0; i < count; ++i) {
      frames[2 * i] += voice.rest[i] * voice.left;
      frames[2 * i + 1] += voice.rest[i] * voice.right;
    }
    voice.rest = voice.rest.subspan(count);
  }
  // Many sounds at once are squeezed rather than clipped.
  for (float& sample : frames) sample = std::tanh(sample);
}

Speaker::Speaker() {
  if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return;
  const SDL_AudioSpec wanted{
      .freq = samples_per_second,
      .format = AUDIO_F32SYS,
      .channels = 2,
      .samples = 512,
      .callback =
          [](void* mixer, Uint8* stream, int bytes) {
            static_cast<Mixer*>(mixer)->mix({reinterpret_cast<float*>(stream), bytes / sizeof(float)});
          },
      .userdata = &mixer_};
  device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
  if (device_ != 0) SDL_PauseAudioDevice(device_, 0);
}

Speaker::~Speaker() {
  if (device_ != 0) SDL_CloseAudioDevice(device_);
}

void Speaker::play(Sound sound, float level, float pan) {
  if (device_ == 0) return;
  SDL_LockAudioDevice(device_);
  mixer_.start(sound, level, pan);
  SDL_UnlockAudioDevice(device_);
}

}  // namespace frogstep::client
