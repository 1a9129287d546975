#pragma once

#include "screens/menu.hpp"

namespace frogstep::client {

struct DialogPlan {
  std::string title;
  std::string text;  ///< Stands above the items.
  std::function<MenuItems()> items;
  std::function<void()> back;  ///< By default it closes the dialog.
  int width_px = 260;
};

/// Opens a menu in a panel of its own.
void open_dialog(Shell& shell, DialogPlan plan);

/// Closes the dialog that it is in.
MenuItem closing_item(Shell& shell, std::string label);

}  // namespace frogstep::client
