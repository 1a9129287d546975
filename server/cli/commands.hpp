#pragma once

#include "cli/command.hpp"

// Each is defined in the file of its name.

namespace frogstep::cli {

Command serve_command();
Command ping_command();
Command health_command();
Command bots_command();
Command sim_command();
Command replay_command();
Command arena_command();
Command bench_command();

}  // namespace frogstep::cli
