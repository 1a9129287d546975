#pragma once

#include <functional>
#include <string>

namespace frogstep::client {

class Shell;

struct TextEntryPlan {
  std::string title;
  std::string text;
  std::size_t max_bytes = 400;
  bool secret = false;
  std::function<void(const std::string&)> accept;  ///< Called once the entry has closed.
};

/// Asks for one line, which can be typed, pasted, or picked letter by letter with a gamepad.
void open_text_entry(Shell& shell, TextEntryPlan plan);

/// The clipboard as one plain line.
std::string pasted_text();

}  // namespace frogstep::client
