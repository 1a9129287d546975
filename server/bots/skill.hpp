#pragma once

#include <array>
#include <cstdint>

#include "sim/names.hpp"

namespace frogstep::bots {

enum class Skill : std::uint8_t { Easy, Normal, Hard };

}  // namespace frogstep::bots

template <>
inline constexpr std::array frogstep::sim::names_of<frogstep::bots::Skill>{"easy", "normal", "hard"};
