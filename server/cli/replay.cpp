#include <iostream>

#include "cli/commands.hpp"
#include "cli/replay/commands.hpp"
#include "replay/reader.hpp"

namespace frogstep::cli {

ExitCode exit_code_of(replay::Status status) {
  switch (status) {
    case replay::Status::Verified: return ExitCode::Done;
    case replay::Status::Unfinished: return ExitCode::Unfinished;
    case replay::Status::Differs: return ExitCode::Differs;
    case replay::Status::Unsupported:
    case replay::Status::Damaged: break;
  }
  return ExitCode::Refused;
}

ExitCode end_of_showing(const std::string& path, const std::optional<replay::Fault>& fault) {
  if (!fault) return ExitCode::Done;
  std::cerr << replay::error_of(path, *fault).message << '\n';
  return fault->status == replay::Status::Unfinished ? ExitCode::Done : exit_code_of(fault->status);
}

Command replay_command() {
  Command command{.name = "replay",
                  .summary = "Verify, compare and explain recorded matches.",
                  .examples =
                      "  frogstep replay verify replays\n"
                      "  frogstep replay explain match.frog --seat 2\n"
                      "  frogstep replay rerun match.frog --set gravity=0.35 --record heavy.frog\n"
                      "  frogstep replay diff match.frog heavy.frog"};
  for (const auto subcommand :
       {replay_verify_command, replay_check_command, replay_diff_command, replay_rerun_command, replay_info_command,
        replay_trace_command, replay_inputs_command, replay_explain_command}) {
    command.subcommands.push_back(subcommand());
  }
  return command;
}

}  // namespace frogstep::cli
