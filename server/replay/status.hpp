#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "sim/names.hpp"

namespace frogstep::replay {

/// From best to worst, so that the greatest speaks for several files.
enum class Status : std::uint8_t { Verified, Unfinished, Differs, Unsupported, Damaged };

/// Why a file cannot be read to its end mark.
struct Fault {
  Status status = Status::Damaged;
  std::string message;
};

}  // namespace frogstep::replay

template <>
inline constexpr std::array frogstep::sim::names_of<frogstep::replay::Status>{"verified", "unfinished", "differs",
                                                                              "unsupported", "damaged"};
