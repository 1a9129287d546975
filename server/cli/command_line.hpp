#pragma once

#include "cli/command.hpp"

namespace frogstep::cli {

/// Parses the arguments, runs the command that they name, and prints its error if it has one.
ExitCode run_command_line(const Command& program, int argc, const char* const* argv);

}  // namespace frogstep::cli
