#include "scene/backdrop.hpp"

#include <cmath>
#include <numbers>

namespace frogstep::client {
namespace {

constexpr int horizon_y = 270;

void paint_sky(Image& image, const Theme& theme) {
  constexpr int bands = 8;
  for (int y = 0; y < native_size.height; ++y) {
    for (int x = 0; x < native_size.width; ++x) {
      const int band = std::min(2 * bands, (y * 2 * bands * 48 / horizon_y + dither(x, y)) / 48);
      const int half = band > bands ? 1 : 0;
      image.plot({x, y}, mix(theme.sky[half], theme.sky[half + 1], (band - half * bands) * 256 / bands));
    }
  }
  for (int star = 0; star < theme.star_count; ++star) {
    const Point at{scatter(star, 1, native_size.width), scatter(star, 2, 40 + theme.star_count)};
    image.plot(at, theme.sun.faded(50 + scatter(star, 3, 130)));
  }
  const Point sun_centre{506, theme.sun_y};
  for (const int radius : {74, 56, 42}) image.disc(sun_centre, radius, theme.sun.faded(13));
  image.disc(sun_centre, 30, theme.sun.faded(150));
  image.disc(sun_centre, 28, theme.sun.faded(70));
}

void paint_clouds(Image& image, const Theme& theme) {
  const Colour tint = mix(theme.sky[2], theme.sun, 60).faded(34);
  for (int cloud = 0; cloud < 9; ++cloud) {
    const Point at{20 + scatter(cloud, 4, 480), 52 + cloud * 17};
    const int width = 60 + scatter(cloud, 5, 70);
    image.fill_rounded({at.x, at.y, width, 4}, tint);
    image.fill_rounded({at.x + width / 5, at.y - 3, width / 2, 3}, tint);
    image.fill_rounded({at.x + width / 3, at.y + 4, width / 2, 2}, tint);
  }
}

/// Whole waves across the picture, so that its edges meet.
int ridge_y(int x, int layer) {
  const auto wave = [&](int count, double phase) {
    return std::sin(2 * std::numbers::pi * count * x / native_size.width + phase + layer * 2.1);
  };
  const double roughness = 1.0 / (1 + layer);
  const double peaks = 34 * std::abs(wave(2, 0.6)) + 13 * std::abs(wave(5, 1.9)) + 3 * wave(23, 0) + 1.5 * wave(47, 1);
  return 186 + layer * 56 + static_cast<int>(peaks * roughness);
}

void paint_temple(Image& image, Point foot, int tiers, Colour stone, Colour lamp) {
  image.fill({foot.x - 8 - tiers * 7, foot.y, 16 + tiers * 14, 40}, stone);
  for (int tier = 0; tier < tiers; ++tier) {
    const int half_width = 8 + (tiers - tier) * 7;
    const int top = foot.y - (tier + 1) * 9;
    image.fill({foot.x - half_width, top, 2 * half_width, 9}, stone);
    image.fill({foot.x - half_width - 1, top, 2 * half_width + 2, 1}, mix(stone, lamp, 36));
    for (int step = 1; step < 9; step += 2) image.fill({foot.x - 5, top + step, 10, 1}, mix(stone, lamp, 22));
  }
  const int roof_y = foot.y - tiers * 9 - 14;
  image.fill({foot.x - 9, roof_y, 18, 14}, stone);
  image.fill({foot.x - 12, roof_y, 24, 3}, stone);
  image.fill({foot.x - 5, roof_y - 4, 10, 4}, stone);
  image.fill({foot.x - 2, roof_y + 7, 4, 7}, mix(stone, lamp, 120));
}

void paint_trees(Image& image, int layer, Colour colour) {
  for (int tree = 0; tree < 60; ++tree) {
    const int x = scatter(tree, 6 + layer, native_size.width);
    const int radius = 2 + layer * 2 + scatter(tree, 9, 2 + layer * 3);
    for (const int lap : {-native_size.width, 0, native_size.width}) {
      image.disc({x + lap, ridge_y(x, layer) + 1}, radius, colour);
    }
  }
}

void paint_hills(Image& image, const Theme& theme) {
  for (int layer = 0; layer < 3; ++layer) {
    const Colour colour = theme.hills[layer];
    if (layer == 1) {
      paint_temple(image, {110, ridge_y(110, 1)}, 6, colour, theme.sun);
      paint_temple(image, {572, ridge_y(572, 1)}, 3, colour, theme.sun);
    }
    for (int x = 0; x < native_size.width; ++x) {
      const int top = ridge_y(x, layer);
      for (int y = top; y < native_size.height; ++y) {
        const int mist = layer == 2 ? 0 : std::clamp((y - 206 - layer * 62 + dither(x, y)) / 16, 0, 4);
        image.plot({x, y}, mix(colour, theme.sky[2], mist * 13));
      }
    }
    if (layer > 0) paint_trees(image, layer, colour);
  }
}

}  // namespace

Backdrop::Backdrop(const Theme& theme) : theme_{&theme} {
  paint_sky(picture_, theme);
  paint_clouds(picture_, theme);
  paint_hills(picture_, theme);
}

void Backdrop::draw(Image& image, int camera_x, double seconds) const {
  const int left = ((-camera_x / 4) % native_size.width - native_size.width) % native_size.width;
  const int top = (image.size().height - native_size.height) * 2 / 3;
  image.paste(picture_, {left, top});
  image.paste(picture_, {left + native_size.width, top});

  for (int fly = 0; fly < 22; ++fly) {
    const double time = seconds * 0.35 + fly * 1.7;
    const Point wander{static_cast<int>(26 * std::sin(time)), static_cast<int>(12 * std::sin(time * 1.7 + fly))};
    const Point home{scatter(fly, 11, native_size.width), top + 130 + scatter(fly, 12, 220)};
    image.plot(home + wander, theme_->sun.faded(static_cast<int>(100 + 95 * std::sin(time * 5))));
  }
}

}  // namespace frogstep::client
