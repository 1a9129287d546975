#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/command.hpp"

// One table of options, fed from three layers: `--max-rooms` beats FROGSTEP_MAX_ROOMS, which beats `max_rooms` in the
// config. An option that may be repeated collects its values from all three, the strongest last.

namespace frogstep::cli {

/// One value for one option.
struct Given {
  std::string option;  ///< As a flag.
  std::string text;
  std::string place;  ///< What an error about it starts with.
};

/// What the command line said, not yet checked.
struct Flags {
  std::optional<std::string> config;
  std::vector<Given> given;
};

/// Gives `command` a flag for each parameter of `table`, and `--config`.
void mirror_as_flags(const Command& table, Command& command, Flags& flags);

/// Stores each option's winning value through `table`. An error lists every bad value and unknown key.
Result<> apply_layers(const Command& table, const Flags& flags);

/// A warning for each variable that looks like a slip for one of the table's.
std::vector<std::string> misspelt_variables(const Command& table);

}  // namespace frogstep::cli
