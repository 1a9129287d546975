#pragma once

#include <string>
#include <string_view>

namespace frogstep::client {

inline constexpr char32_t replacement_character = 0xfffd;

/// Removes the first character from a text that is not empty. A byte that starts none is `replacement_character`.
char32_t take_character(std::string_view& text);

/// Without control characters and broken bytes.
std::string plain_text(std::string_view text);

}  // namespace frogstep::client
