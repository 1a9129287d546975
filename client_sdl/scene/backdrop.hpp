#pragma once

#include "drawing/image.hpp"
#include "scene/theme.hpp"

namespace frogstep::client {

/// The sky, hills and temples behind an arena.
class Backdrop {
 public:
  explicit Backdrop(const Theme& theme);

  /// Covers `image`, which is at most the native size. It drifts slowly against `camera_x`.
  void draw(Image& image, int camera_x, double seconds) const;

 private:
  const Theme* theme_;
  Image picture_{native_size};  ///< Its left and right edges meet.
};

}  // namespace frogstep::client
