#pragma once

#include "codec/bytes.hpp"
#include "sim/geometry.hpp"

namespace frogstep::arena {

/// A PNG file of the pixels, which are four bytes each (red, green, blue, alpha), row by row.
Bytes encode_png(sim::Size size, ByteView rgba);

}  // namespace frogstep::arena
