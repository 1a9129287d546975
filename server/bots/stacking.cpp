#include "bots/stacking.hpp"

#include <bit>
#include <cstdlib>
#include <span>

#include "sim/piece.hpp"

namespace frogstep::bots {
namespace {

// What each flaw of a stack costs.
constexpr int height_cost = 4;
constexpr int hole_cost = 10;
constexpr int cover_cost = 5;
constexpr int edge_cost = 4;
constexpr int pull_cost = 3;
constexpr int full_row_worth = 30;

constexpr int max_cover_cells = 2;

sim::CellRow full_row(sim::Box well) { return (sim::CellRow{1} << sim::tile_of(well.width)) - 1; }

/// Holes, the cells that lie on them, and ragged rows are what keeps rows from being filled.
int untidiness(std::span<const sim::CellRow> rows, sim::CellRow full) {
  int cost = 0;
  sim::CellRow roof = 0;
  sim::CellRow above = 0;
  for (const sim::CellRow row : rows) {
    if (row == full) {
      cost -= full_row_worth;
      continue;
    }
    const sim::CellRow walled = row << 1 | ~(full << 1);
    cost += edge_cost * std::popcount((walled ^ walled >> 1) & (full << 1 | 1));
    cost += hole_cost * std::popcount(roof & ~row) + cover_cost * std::popcount(above & ~row);
    roof |= above = row;
  }
  return cost;
}

int cost_of_landing(const sim::PullGame& game, sim::Box well, int x) {
  constexpr int overflow_cost = 10'000;
  const sim::PieceShape& shape = piece_shape(game.piece.shape, game.piece.turns);
  const sim::Point place = resting_place(game, well, x) - well.corner();
  const int top = sim::tile_of(place.y);
  if (top <= 0 || !piece_fits(game, well, place + well.corner())) return overflow_cost;

  sim::WellRows rows = game.cells;
  for (int row = 0; row < shape.row_count; ++row) rows[top + row] |= shape.rows[row] << sim::tile_of(place.x);
  return untidiness(std::span{rows}.first(sim::tile_of(well.height)), full_row(well)) - height_cost * top;
}

}  // namespace

sim::Point resting_place(const sim::PullGame& game, sim::Box well, int x) {
  sim::Point place{x, sim::tile_of(game.piece.y + sim::tile_px - 1) * sim::tile_px};
  while (piece_fits(game, well, place + sim::Point{0, sim::tile_px})) place.y += sim::tile_px;
  return place;
}

int best_x(const sim::PullGame& game, sim::Box well) {
  const int start = heading_x(game.piece);
  int best = start;
  int least = cost_of_landing(game, well, start);
  for (const int stride : {-sim::tile_px, sim::tile_px}) {
    int pulls = 0;
    for (int x = start + stride; piece_fits(game, well, {x, game.piece.y}); x += stride) {
      const int cost = cost_of_landing(game, well, x) + pull_cost * ++pulls;
      if (cost >= least) continue;
      best = x;
      least = cost;
    }
  }
  return best;
}

sim::WellRows unwanted_cells(const sim::PullGame& game, sim::Box well) {
  const int row_count = sim::tile_of(well.height);
  sim::WellRows unwanted{};
  for (int column = 0; column < sim::tile_of(well.width); ++column) {
    const sim::CellRow bit = sim::CellRow{1} << column;
    int top = 0;
    while (top < row_count && (game.cells[top] & bit) == 0) ++top;
    int end = top;
    while (end < row_count && (game.cells[end] & bit) != 0) ++end;

    const bool is_thin_cover = end < row_count && end - top <= max_cover_cells;
    if (!is_thin_cover) end = std::min(end, row_count / 2);
    for (int row = top; row < end; ++row) unwanted[row] |= bit;
  }
  return unwanted;
}

}  // namespace frogstep::bots
