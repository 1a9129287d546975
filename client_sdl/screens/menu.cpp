#include "screens/menu.hpp"

#include "drawing/text.hpp"
#include "screens/shell.hpp"

namespace frogstep::client {
namespace {

constexpr int max_shown_rows = 14;

}  // namespace

void Menu::choose(const MenuItem& item, int step) {
  if (item.choose) {
    shell_->play(Sound::MenuConfirm);
    item.choose();
  } else if (item.adjust) {
    item.adjust(step);
    shell_->play(Sound::MenuMove);
  }
}

void Menu::press(const Press& press) {
  const MenuItems items = items_();
  if (items.empty()) return;
  const int count = static_cast<int>(items.size());
  cursor_ = cycled(std::min(cursor_, count - 1), press.downward(), count);
  const MenuItem& item = items[cursor_];
  if (press.downward() != 0) shell_->play(Sound::MenuMove);
  if (press.command == Command::Confirm) choose(item, 1);
  if (press.sideways() != 0 && item.adjust) choose({.adjust = item.adjust}, press.sideways());
}

void Menu::point(Mouse mouse, Point at) {
  const MenuItems items = items_();
  const int row = first_shown_ + (at.y - drawn_.y) / row_px();
  if (!drawn_.overlaps(Box::at(at, {1, 1})) || row >= std::ssize(items)) return;
  cursor_ = row;
  const int value_middle_x = drawn_.right() - 16 - text_width_px(items[row].value) / 2;
  if (mouse == Mouse::Clicked) choose(items[row], at.x < value_middle_x ? -1 : 1);
}

int Menu::height_px() const { return std::min(static_cast<int>(items_().size()), max_shown_rows) * row_px(); }

void Menu::draw_row(Image& image, Box row, const MenuItem& item, bool current) const {
  if (current) {
    image.fill_rounded(row, colours::edge);
    const int nudge = static_cast<int>(shell_->seconds() * 3) % 2;
    draw_text(image, "▶", {row.x + 4 + nudge, centre_of(row).y - 4}, {.colour = colours::gold});
  }
  const int y = row.y + 4;
  const Box label =
      draw_text(image, item.label, {row.x + 14, y},
                {.colour = current ? colours::white : colours::muted,
                 .scale = text_scale_,
                 .max_width_px = row.width - 30 - std::min(text_width_px(item.value) + 8, row.width / 2)});
  const Box value = draw_text(image, item.value, {row.right() - 16, y},
                              {.colour = current ? colours::gold : colours::paper,
                               .align = Align::Right,
                               .max_width_px = row.right() - label.right() - 30});
  if (!item.adjust) return;
  const Pen arrow{.colour = current ? colours::gold : colours::edge};
  draw_text(image, "◀", {value.x - 10, y}, arrow);
  draw_text(image, "▶", {value.right() + 6, y}, arrow);
}

void Menu::draw(Image& image, Point corner, int width_px) {
  const MenuItems items = items_();
  const int count = static_cast<int>(items.size());
  const int shown = std::min(count, max_shown_rows);
  drawn_ = Box::at(corner, {width_px, shown * row_px()});
  if (count == 0) return;
  cursor_ = std::min(cursor_, count - 1);
  first_shown_ = std::min(std::clamp(first_shown_, cursor_ - shown + 1, cursor_), count - shown);
  for (int row = 0; row < shown; ++row) {
    draw_row(image, {corner.x, corner.y + row * row_px(), width_px, row_px() - 1}, items[first_shown_ + row],
             first_shown_ + row == cursor_);
  }
  if (count == shown) return;
  image.fill({drawn_.right() + 2, drawn_.y + drawn_.height * first_shown_ / count, 2,
              std::max(4, drawn_.height * shown / count)},
             colours::muted);
}

}  // namespace frogstep::client
