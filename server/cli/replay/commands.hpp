#pragma once

#include <optional>
#include <string>

#include "cli/command.hpp"
#include "replay/status.hpp"

// The commands under `frogstep replay`.

namespace frogstep::cli {

Command replay_verify_command();
Command replay_check_command();
Command replay_diff_command();
Command replay_rerun_command();
Command replay_info_command();
Command replay_trace_command();
Command replay_inputs_command();
Command replay_explain_command();

ExitCode exit_code_of(replay::Status status);

/// Ends a command that has shown a replay as far as it goes, and says on stderr why it goes no further. That its match
/// was never finished does not fail such a command.
ExitCode end_of_showing(const std::string& path, const std::optional<replay::Fault>& fault);

}  // namespace frogstep::cli
