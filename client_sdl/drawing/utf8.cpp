#include "drawing/utf8.hpp"

#include <algorithm>
#include <cstdint>

#include "codec/text.hpp"

namespace frogstep::client {

char32_t take_character(std::string_view& text) {
  const std::size_t length = codec::utf8_length(text);
  const std::string_view bytes = text.substr(0, std::max<std::size_t>(length, 1));
  text.remove_prefix(bytes.size());
  if (length == 0) return replacement_character;
  char32_t character = static_cast<std::uint8_t>(bytes[0]) & (length == 1 ? 0x7f : 0x7f >> length);
  for (const char byte : bytes.substr(1)) character = character << 6 | (byte & 0x3f);
  return character;
}

std::string plain_text(std::string_view text) {
  std::string kept;
  while (!text.empty()) {
    const std::string_view before = text;
    const char32_t character = take_character(text);
    const bool control = character < 0x20 || (character >= 0x7f && character < 0xa0);
    if (!control && character != replacement_character) kept += before.substr(0, before.size() - text.size());
  }
  return kept;
}

}  // namespace frogstep::client
