#include "codec/text.hpp"

#include <cstdint>
#include <cstdlib>

namespace frogstep::codec {
namespace {

std::string whole_part(sim::Fixed value) {
  return (value.raw < 0 ? "-" : "") + std::to_string(std::abs(value.truncated()));
}

}  // namespace

std::string to_decimal(sim::Fixed value) {
  std::string text = whole_part(value);
  sim::Fixed rest = abs(value.fraction());
  if (rest != sim::zero) text += '.';
  for (; rest != sim::zero; rest = (rest * 10).fraction()) text += static_cast<char>('0' + (rest * 10).truncated());
  return text;
}

std::string to_short_decimal(sim::Fixed value) {
  const sim::Fixed rest = abs(value.fraction());
  if (rest == sim::zero) return whole_part(value);
  for (std::int64_t scale = 10;; scale *= 10) {
    const std::int64_t digits = (rest.raw * scale + sim::Fixed::one / 2) / sim::Fixed::one;
    if (sim::Fixed::ratio(digits, scale) != rest) continue;
    return whole_part(value) + '.' + std::to_string(scale + digits).substr(1);
  }
}

std::size_t utf8_length(std::string_view text) {
  const auto lead = static_cast<std::uint8_t>(text.front());
  if (lead < 0x80) return 1;
  if (lead < 0xc2 || lead > 0xf4) return 0;
  const std::size_t length = lead < 0xe0 ? 2 : (lead < 0xf0 ? 3 : 4);
  if (text.size() < length) return 0;
  std::uint32_t code = lead & (0x7fU >> length);
  for (const std::uint8_t byte : as_bytes(text.substr(1, length - 1))) {
    if (byte >> 6 != 0b10) return 0;
    code = code << 6 | (byte & 0x3fU);
  }
  const bool overlong = (length == 3 && code < 0x800) || (length == 4 && code < 0x10000);
  const bool surrogate = code >= 0xd800 && code <= 0xdfff;
  return overlong || surrogate || code > 0x10ffff ? 0 : length;
}

std::string valid_utf8(std::string_view text) {
  std::string valid;
  while (!text.empty()) {
    const std::size_t length = utf8_length(text);
    valid += length == 0 ? "\xef\xbf\xbd" : text.substr(0, length);
    text.remove_prefix(length == 0 ? 1 : length);
  }
  return valid;
}

std::string printable(std::string_view text) {
  const std::string valid = valid_utf8(text);
  const ByteView bytes = as_bytes(valid);
  std::string shown;
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    const bool upper_control = bytes[i] == 0xc2 && bytes[i + 1] < 0xa0;  // U+0080 to U+009F
    if (upper_control) ++i;
    if (upper_control || bytes[i] < 0x20 || bytes[i] == 0x7f) {
      shown += {'\\', 'x', "0123456789abcdef"[bytes[i] >> 4], "0123456789abcdef"[bytes[i] & 15]};
    } else {
      shown += valid[i];
    }
  }
  return shown;
}

}  // namespace frogstep::codec
