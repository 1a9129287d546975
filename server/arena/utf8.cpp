#include "arena/utf8.hpp"

#include <array>

#include "codec/text.hpp"

namespace frogstep::arena {
namespace {

/// The first character that takes each number of bytes.
constexpr std::array<char32_t, 5> first_of_length{0, 0, 0x80, 0x800, 0x10000};

}  // namespace

bool is_utf8(std::string_view text) {
  while (!text.empty()) {
    const std::size_t length = (text[0] & 0x80) == 0 ? 1 : codec::utf8_length(text);
    if (length == 0) return false;
    text.remove_prefix(length);
  }
  return true;
}

void append_utf8(std::string& text, char32_t character) {
  int length = 4;
  while (character < first_of_length[length]) --length;
  const char32_t lead_bits = length == 1 ? 0 : 0xf00 >> length;
  text += static_cast<char>(lead_bits | character >> (6 * (length - 1)));
  for (int shift = 6 * (length - 2); shift >= 0; shift -= 6) {
    text += static_cast<char>(0x80 | (character >> shift & 0x3f));
  }
}

std::string_view utf8_prefix(std::string_view text, std::size_t max_bytes) {
  if (text.size() <= max_bytes) return text;
  while (max_bytes > 0 && continues_character(text[max_bytes])) --max_bytes;
  return text.substr(0, max_bytes);
}

}  // namespace frogstep::arena
