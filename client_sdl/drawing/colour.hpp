#pragma once

#include <cstdint>

namespace frogstep::client {

/// Alpha, red, green and blue, from the highest byte down. The default is clear.
struct Colour {
  std::uint32_t argb = 0;

  constexpr int alpha() const { return static_cast<int>(argb >> 24); }

  /// With its alpha scaled by `opacity`, from 0 to 255.
  constexpr Colour faded(int opacity) const {
    return {(argb & 0xffffff) | static_cast<std::uint32_t>(alpha() * opacity / 255) << 24};
  }

  friend constexpr bool operator==(Colour, Colour) = default;
};

constexpr Colour rgb(std::uint32_t value) { return {0xff000000 | value}; }

/// The opaque colour that lies `share` 256ths of the way from `from` to `to`.
constexpr Colour mix(Colour from, Colour to, int share) {
  const auto channels = [&](std::uint32_t mask) {
    return (((from.argb & mask) * (256 - share) + (to.argb & mask) * share) >> 8) & mask;
  };
  return rgb(channels(0xff00ff) | channels(0x00ff00));
}

/// Four shades that dress a sprite: its letters l, m, d and b.
struct Shades {
  Colour light;
  Colour middle;
  Colour dark;
  Colour belly;
};

namespace colours {

inline constexpr Colour ink = rgb(0x1b1427);
inline constexpr Colour panel = rgb(0x2a2140);
inline constexpr Colour edge = rgb(0x54477a);
inline constexpr Colour muted = rgb(0xa79cc4);
inline constexpr Colour paper = rgb(0xf4ead5);
inline constexpr Colour white = rgb(0xffffff);
inline constexpr Colour gold = rgb(0xffd84a);
inline constexpr Colour red = rgb(0xff5c66);
inline constexpr Colour green = rgb(0x7ad94f);
inline constexpr Colour cyan = rgb(0x7fe9ff);

}  // namespace colours
}  // namespace frogstep::client
