#pragma once

#include "cli/command.hpp"

// Each is defined in the file of its name.

namespace frogstep::cli {

[[gnu::weak]] Command serve_command();
[[gnu::weak]] Command ping_command();
[[gnu::weak]] Command health_command();
[[gnu::weak]] Command bots_command();
[[gnu::weak]] Command sim_command();
[[gnu::weak]] Command replay_command();
[[gnu::weak]] Command arena_command();

}  // namespace frogstep::cli
