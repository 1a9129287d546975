#pragma once

#include <cstdint>
#include <vector>

#include "sim/tile.hpp"

namespace frogstep::sim {

inline constexpr int max_grid_tiles = 1024;
inline constexpr int max_palette_tiles = 256;

/// The longest line that never touches more than two tiles.
inline constexpr int max_ray_px = tile_px + 1;

/// An arena's grid of tiles. Left of, right of and above it is solid; below it is a pit.
struct Terrain {
  int columns = 0;
  int rows = 0;
  std::vector<Tile> palette;
  std::vector<std::uint8_t> cells;  ///< Indices into `palette`, row by row.

  int width_px() const { return columns * tile_px; }
  int height_px() const { return rows * tile_px; }

  /// Any column and row will do, also outside the grid.
  const Tile& tile(int column, int row) const {
    static constexpr Tile wall{TileKind::Solid};
    static constexpr Tile pit{TileKind::Empty};
    if (column < 0 || column >= columns || row < 0) return wall;
    return row < rows ? palette[cells[row * columns + column]] : pit;
  }

  /// Whether a solid pixel lies on the ray that runs right from `start`. Rays are 1 to 17 px long.
  bool solid_across(Point start, int length_px) const {
    const int column = tile_of(start.x);
    const int row = tile_of(start.y);
    const int y = within_tile(start.y);
    return on_ray(tile(column, row).row(y), tile(column + 1, row).row(y), start.x, length_px) != 0;
  }

  /// Whether a solid pixel lies on the ray that runs down from `start`.
  bool solid_down(Point start, int length_px) const {
    const int column = tile_of(start.x);
    const int row = tile_of(start.y);
    const int x = within_tile(start.x);
    return on_ray(tile(column, row).column(x), tile(column, row + 1).column(x), start.y, length_px) != 0;
  }

  /// Bit i is set where the pixel i to the right of `start` can be stood on: it is solid, or a one-way's top.
  std::uint32_t ground_across(Point start, int length_px) const {
    const int column = tile_of(start.x);
    const int row = tile_of(start.y);
    const int y = within_tile(start.y);
    return on_ray(tile(column, row).ground_row(y), tile(column + 1, row).ground_row(y), start.x, length_px);
  }

  /// How many pixels a ray passes before it meets a solid one or, going down, a one-way's top; at most `length_px`.
  int free_px(Point start, Direction direction, int length_px) const;

  /// A quick test that a small box lies wholly in empty tiles of the grid. It says no for any box of over 17 px.
  bool is_open(Box box) const {
    if (box.width > max_ray_px || box.height > max_ray_px || !Box{0, 0, width_px(), height_px()}.contains(box)) {
      return false;
    }
    const auto is_empty = [&](int x, int y) {
      return palette[cells[tile_of(y) * columns + tile_of(x)]].kind() == TileKind::Empty;
    };
    const Point last{box.right() - 1, box.bottom() - 1};
    return is_empty(box.x, box.y) && is_empty(last.x, box.y) && is_empty(box.x, last.y) && is_empty(last.x, last.y);
  }

  /// For a box at most 17 px wide.
  bool solid_in(Box box) const;
  bool spikes_in(Box box) const;

  friend bool operator==(const Terrain&, const Terrain&) = default;

 private:
  static std::uint32_t on_ray(std::uint32_t first_tile, std::uint32_t next_tile, int start_px, int length_px) {
    return ((first_tile | next_tile << tile_px) >> within_tile(start_px)) & ((1U << length_px) - 1);
  }
};

}  // namespace frogstep::sim
