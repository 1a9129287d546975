#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "sim/rules.hpp"

// What the command line asks for.

namespace frogstep::client {

struct TitleRequest {};

struct JoinRequest {
  std::string address;
  std::optional<std::string> room;
  int seats = 1;
  std::optional<std::string> name;
  std::string password;
  bool spectate = false;
  bool predict = true;
};

struct PlayRequest {
  std::string arena;
  std::optional<sim::Mode> mode;
  std::vector<std::string> overrides;
  int bots = 0;
  bool watch = false;
};

struct WatchRequest {
  std::string file;
  std::optional<std::string> ghost;
};

struct RenderRequest {
  std::string file;
  std::uint32_t tick = 0;
  std::string out;
  bool overlay = false;
  std::optional<int> zoom;
  std::optional<int> seat;
};

using Request = std::variant<TitleRequest, JoinRequest, PlayRequest, WatchRequest, RenderRequest>;

}  // namespace frogstep::client
