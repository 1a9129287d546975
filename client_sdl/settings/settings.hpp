#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "codec/result.hpp"
#include "host/address.hpp"
#include "input/bindings.hpp"
#include "sim/seat.hpp"

namespace frogstep::client {

inline constexpr int max_volume = 10;
inline constexpr std::size_t max_recent_servers = 6;

/// What is remembered from one run to the next.
struct Settings {
  /// For the players at this screen, in the order in which they sit down.
  std::array<std::string, sim::max_seats> names{"Sprout", "Topper", "Pip", "Ribbon"};
  int volume = 7;
  int host_port = host::default_port;  ///< 0 picks a free one.
  bool screen_shake = true;
  bool rumble = true;
  bool full_screen = false;
  bool network_overlay = false;
  std::vector<std::string> servers;  ///< The latest first.
  Bindings bindings;

  void remember_server(const std::string& address);

  friend bool operator==(const Settings&, const Settings&) = default;
};

struct LoadedSettings {
  Settings settings;
  std::optional<std::string> complaint;
};

/// A missing file gives the defaults. So does a damaged one, which is set aside under a new name and complained of.
LoadedSettings load_settings(const std::filesystem::path& file);

/// Replaces the file whole, or leaves it as it was.
Result<> save_settings(const Settings& settings, const std::filesystem::path& file);

}  // namespace frogstep::client
