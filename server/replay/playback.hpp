#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "codec/bytes.hpp"
#include "codec/result.hpp"
#include "replay/match_info.hpp"
#include "sim/input.hpp"
#include "sim/state.hpp"

namespace frogstep::replay {

/// One tick of a replay: a state, and the step that made it. Tick 0 has no inputs and no events.
struct Moment {
  sim::State state;
  sim::Events events;
  sim::Inputs inputs;
  InputNotes notes;
  bool as_recorded = true;  ///< False where this build's state does not have the recorded hash.
};

/// A replay that can be shown at any tick. It keeps the marks and the places of the keyframes, never the file.
class Playback {
 public:
  /// A file that is cut or damaged opens as far as it is good, and `problem()` says so. The error names the file.
  static Result<Playback> open(const std::string& path);
  static Result<Playback> from_bytes(Bytes bytes);

  Playback(Playback&&) noexcept;
  Playback& operator=(Playback&&) noexcept;
  ~Playback();

  const sim::Setup& setup() const;
  const MatchInfo& info() const;
  sim::Tick last_tick() const;
  std::span<const Mark> marks() const;
  /// None for a match that was never finished.
  std::optional<EndReason> end_reason() const;
  /// Why the replay stops before its match did.
  std::optional<std::string> problem() const;

  /// A tick past the end gives the last. The next tick costs one step; any other, the steps from the keyframe before
  /// it. The reference holds until the next call.
  const Moment& seek(sim::Tick tick);

 private:
  struct Parts;
  explicit Playback(std::unique_ptr<Parts> parts);

  std::unique_ptr<Parts> parts_;
};

/// The first tick whose recorded state differs, or that only one of them has. None if they are the same throughout.
std::optional<sim::Tick> first_difference(Playback& a, Playback& b);

}  // namespace frogstep::replay
