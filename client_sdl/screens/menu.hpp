#pragma once

#include <functional>
#include <string>
#include <vector>

#include "screens/screen.hpp"

namespace frogstep::client {

class Shell;

struct MenuItem {
  std::string label;
  std::string value;
  std::function<void()> choose;
  std::function<void(int)> adjust;  ///< Takes -1 or 1. With no `choose`, confirming adjusts upward.
};

using MenuItems = std::vector<MenuItem>;

/// A column of items with a cursor. It asks for its items whenever it needs them, so they are never stale.
class Menu {
 public:
  Menu(Shell& shell, std::function<MenuItems()> items, int text_scale = 1)
      : shell_{&shell}, items_{std::move(items)}, text_scale_{text_scale} {}

  /// Takes directions and Confirm.
  void press(const Press& press);
  void point(Mouse mouse, Point at);
  void rewind() { cursor_ = 0; }

  /// Of all its rows, up to the most that show at once.
  int height_px() const;
  /// From `corner` down. More rows than fit scroll.
  void draw(Image& image, Point corner, int width_px);

 private:
  int row_px() const { return 8 + 8 * text_scale_; }
  void choose(const MenuItem& item, int step);
  void draw_row(Image& image, Box row, const MenuItem& item, bool current) const;

  Shell* shell_;
  std::function<MenuItems()> items_;
  int text_scale_;
  int cursor_ = 0;
  int first_shown_ = 0;
  Box drawn_;
};

/// One step through `count` choices, wrapping around.
constexpr int cycled(int index, int step, int count) { return (index + step + count) % count; }

}  // namespace frogstep::client
