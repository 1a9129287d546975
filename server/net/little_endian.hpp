#pragma once

#include <array>
#include <cstdint>

namespace frogstep::net {

using WordBytes = std::array<std::uint8_t, sizeof(std::uint64_t)>;

constexpr WordBytes bytes_of(std::uint64_t word) {
  WordBytes bytes{};
  for (std::size_t i = 0; i < bytes.size(); ++i) bytes[i] = static_cast<std::uint8_t>(word >> (8 * i));
  return bytes;
}

constexpr std::uint64_t load_word(const std::uint8_t* bytes) {
  std::uint64_t word = 0;
  for (std::size_t i = 0; i < sizeof word; ++i) word |= std::uint64_t{bytes[i]} << (8 * i);
  return word;
}

}  // namespace frogstep::net
