#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace frogstep::arena {

constexpr bool continues_character(char byte) { return (byte & 0xc0) == 0x80; }

bool is_utf8(std::string_view text);

void append_utf8(std::string& text, char32_t character);

/// At most the first `max_bytes`, without cutting a character in two.
std::string_view utf8_prefix(std::string_view text, std::size_t max_bytes);

}  // namespace frogstep::arena
