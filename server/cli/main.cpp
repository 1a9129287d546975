#include <exception>
#include <iostream>

#include "cli/command_line.hpp"
#include "cli/commands.hpp"

int main(int argc, char** argv) try {
  using namespace frogstep::cli;
  const Command program{
      .name = "frogstep",
      .summary = "A lockstep server for a four-player platform arena, and the tools for its arenas and replays.",
      .examples =
          "  frogstep serve --replay-dir replays\n"
          "  frogstep bots 127.0.0.1 --seconds 10\n"
          "  frogstep replay verify replays",
      .subcommands = {serve_command(), ping_command(), health_command(), bots_command(), sim_command(),
                      replay_command(), arena_command(), bench_command()},
  };
  return static_cast<int>(run_command_line(program, argc, argv));
} catch (const std::exception& error) {
  std::cerr << "frogstep: " << error.what() << '\n';
  return static_cast<int>(frogstep::cli::ExitCode::Refused);
}
