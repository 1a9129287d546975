#pragma once

#include "codec/view.hpp"
#include "drawing/image.hpp"

// All that moves and is not a frog. `shift` leads from the arena's pixels to the image's.

namespace frogstep::client {

/// The dotted lines that movers follow.
void draw_tracks(Image& image, Point shift, const sim::Arena& arena);
void draw_movers(Image& image, Point shift, const sim::Arena& arena, const codec::View& view);

/// The well's back wall, which belongs behind the ground.
void draw_well_wall(Image& image, Box well, const codec::WellView& contents);
/// The stack and the falling piece.
void draw_well_contents(Image& image, Point shift, Box well, const codec::WellView& contents);
/// With its top-left pixel at `corner`.
void draw_piece(Image& image, Point corner, const codec::PieceView& piece);

void draw_things(Image& image, Point shift, const codec::View& view);

}  // namespace frogstep::client
