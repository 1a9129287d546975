#include "arena/utf8.hpp"

#include <array>
#include <bit>

namespace frogstep::arena {
namespace {

/// By length in bytes. A smaller character must be written shorter.
constexpr std::array<char32_t, 5> first_of_length{0, 0, 0x80, 0x800, 0x10000};

}  // namespace

std::size_t utf8_length(std::string_view text) {
  if (text.empty()) return 0;
  const auto lead = static_cast<unsigned char>(text[0]);
  const std::size_t length = std::countl_one(lead);
  if (length == 0) return 1;
  if (length == 1 || length > 4 || length > text.size()) return 0;
  char32_t character = lead & (0x7f >> length);
  for (const char byte : text.substr(1, length - 1)) {
    if (!continues_character(byte)) return 0;
    character = character << 6 | (byte & 0x3f);
  }
  const bool surrogate = character >= 0xd800 && character < 0xe000;
  return character >= first_of_length[length] && character <= 0x10ffff && !surrogate ? length : 0;
}

bool is_utf8(std::string_view text) {
  while (!text.empty()) {
    const std::size_t length = (text[0] & 0x80) == 0 ? 1 : utf8_length(text);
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
