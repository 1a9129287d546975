#pragma once

#include <string_view>

/// The text files of this folder, which the build embeds.
namespace frogstep::client::art {

extern const std::string_view font;
extern const std::string_view sprites;

}  // namespace frogstep::client::art
