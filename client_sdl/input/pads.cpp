#include "input/pads.hpp"

#include <string_view>

namespace frogstep::client {
namespace {

std::string identity_of(SDL_GameController* controller) {
  std::array<char, 33> guid{};
  SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(SDL_GameControllerGetJoystick(controller)), guid.data(), guid.size());
  const char* serial = SDL_GameControllerGetSerial(controller);
  return std::string{guid.data()} + (serial == nullptr ? "" : serial);
}

}  // namespace

void load_pad_mappings(const std::filesystem::path& folder) {
  SDL_GameControllerAddMappingsFromFile((folder / "gamecontrollerdb.txt").string().c_str());
}

std::optional<int> Pads::slot_for(const std::string& identity) const {
  const auto first_vacant = [this](auto suits) -> std::optional<int> {
    for (int slot = 0; slot < max_pads; ++slot) {
      if (!slots_[slot].controller && suits(slots_[slot].identity)) return slot;
    }
    return std::nullopt;
  };
  if (const auto own = first_vacant([&](std::string_view last) { return last == identity; })) return own;
  if (const auto unused = first_vacant([](std::string_view last) { return last.empty(); })) return unused;
  return first_vacant([](std::string_view) { return true; });
}

void Pads::plug_in(int joystick_index) {
  const SDL_JoystickID instance = SDL_JoystickGetDeviceInstanceID(joystick_index);
  if (device_of(instance)) return;
  Slot opened{.instance = instance};
  opened.controller.reset(SDL_GameControllerOpen(joystick_index));
  if (!opened.controller) return;
  opened.identity = identity_of(opened.controller.get());
  if (const auto slot = slot_for(opened.identity)) slots_[*slot] = std::move(opened);
}

void Pads::unplug(Device device) { slots_[device.pad_slot()].controller.reset(); }

std::optional<Device> Pads::device_of(SDL_JoystickID instance) const {
  for (int slot = 0; slot < max_pads; ++slot) {
    if (slots_[slot].controller && slots_[slot].instance == instance) return Device::pad(slot);
  }
  return std::nullopt;
}

void Pads::rumble(Device device, float strength, int milliseconds) {
  if (!device.is_pad() || !is_plugged_in(device)) return;
  const auto level = static_cast<Uint16>(strength * 0xffff);
  SDL_GameControllerRumble(slots_[device.pad_slot()].controller.get(), level, level, milliseconds);
}

}  // namespace frogstep::client
