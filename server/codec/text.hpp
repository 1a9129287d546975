#pragma once

#include <string>
#include <string_view>

#include "codec/bytes.hpp"
#include "sim/fixed.hpp"

namespace frogstep::codec {

/// Every digit of the value, and no more: `2.5`, `-4`, `0.3000030517578125`.
std::string to_decimal(sim::Fixed value);

/// The fewest digits that read back as the same value: `0.3`. For tuning, which people write that way.
std::string to_short_decimal(sim::Fixed value);

/// The bytes of the character that a non-empty `text` starts with; 0 if it is cut, overlong, a surrogate or too high.
std::size_t utf8_length(std::string_view text);

/// `text`, with U+FFFD for each byte that is no part of a UTF-8 character.
std::string valid_utf8(std::string_view text);

/// `text` as one line that is safe to show in a terminal or a log: valid UTF-8, with control characters as `\x1b`.
std::string printable(std::string_view text);

inline std::string_view as_text(ByteView bytes) { return {reinterpret_cast<const char*>(bytes.data()), bytes.size()}; }
inline ByteView as_bytes(std::string_view text) {
  return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

}  // namespace frogstep::codec
