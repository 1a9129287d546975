#include "input/bindings.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include <SDL_gamecontroller.h>
#include <SDL_keyboard.h>

namespace frogstep::client {

static_assert(SDL_CONTROLLER_BUTTON_MAX <= left_trigger);

Bindings::Bindings()
    : codes_{{
          {{{SDL_SCANCODE_LEFT},
            {SDL_SCANCODE_RIGHT},
            {SDL_SCANCODE_UP},
            {SDL_SCANCODE_DOWN},
            {SDL_SCANCODE_Z, SDL_SCANCODE_SPACE, SDL_SCANCODE_PERIOD},
            {SDL_SCANCODE_X, SDL_SCANCODE_SLASH}}},
          {{{SDL_SCANCODE_A},
            {SDL_SCANCODE_D},
            {SDL_SCANCODE_W},
            {SDL_SCANCODE_S},
            {SDL_SCANCODE_F},
            {SDL_SCANCODE_G}}},
          {{{SDL_CONTROLLER_BUTTON_DPAD_LEFT},
            {SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
            {SDL_CONTROLLER_BUTTON_DPAD_UP},
            {SDL_CONTROLLER_BUTTON_DPAD_DOWN},
            {SDL_CONTROLLER_BUTTON_A},
            {SDL_CONTROLLER_BUTTON_X, SDL_CONTROLLER_BUTTON_B, right_trigger}}},
      }} {}

void Bindings::set_codes(Layout layout, Control control, std::vector<int> codes) {
  codes_[static_cast<int>(layout)][static_cast<int>(control)] = std::move(codes);
}

std::optional<Control> Bindings::control_of(Layout layout, int code) const {
  for (const Control control : all_controls) {
    if (std::ranges::count(codes(layout, control), code) > 0) return control;
  }
  return std::nullopt;
}

void Bindings::rebind(Layout layout, Control control, int code) {
  const std::vector<int> old_codes = codes(layout, control);
  for (const Layout other : all_layouts) {
    const bool same_hardware = (other == Layout::Pads) == (layout == Layout::Pads);
    const auto rival = control_of(other, code);
    if (!same_hardware || !rival) continue;
    std::vector<int> kept = codes(other, *rival);
    std::erase(kept, code);
    set_codes(other, *rival, kept.empty() ? old_codes : kept);
  }
  set_codes(layout, control, {code});
}

std::string code_name(Layout layout, int code) {
  if (layout != Layout::Pads) return SDL_GetScancodeName(static_cast<SDL_Scancode>(code));
  if (code == left_trigger) return "lefttrigger";
  if (code == right_trigger) return "righttrigger";
  const char* name = SDL_GameControllerGetStringForButton(static_cast<SDL_GameControllerButton>(code));
  return name == nullptr ? "" : name;
}

std::optional<int> code_named(Layout layout, const std::string& name) {
  const int count = layout == Layout::Pads ? pad_button_count : SDL_NUM_SCANCODES;
  for (int code = 0; code < count && !name.empty(); ++code) {
    if (SDL_strcasecmp(code_name(layout, code).c_str(), name.c_str()) == 0) return code;
  }
  return std::nullopt;
}

std::string code_label(Layout layout, int code) {
  static const std::map<std::string, std::string> pad_labels{
      {"dpleft", "←"},        {"dpright", "→"},        {"dpup", "↑"},         {"dpdown", "↓"},
      {"leftshoulder", "LB"}, {"rightshoulder", "RB"}, {"lefttrigger", "LT"}, {"righttrigger", "RT"},
      {"leftstick", "LS"},    {"rightstick", "RS"}};
  static const std::map<std::string, std::string> key_labels{{"Left", "←"}, {"Right", "→"}, {"Up", "↑"}, {"Down", "↓"}};

  std::string name = code_name(layout, code);
  const auto& labels = layout == Layout::Pads ? pad_labels : key_labels;
  if (labels.contains(name)) return labels.at(name);
  if (layout != Layout::Pads) {
    const std::string printed = SDL_GetKeyName(SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(code)));
    return printed.empty() ? name : printed;
  }
  if (!name.empty()) name[0] = static_cast<char>(SDL_toupper(name[0]));
  return name;
}

}  // namespace frogstep::client
