#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "arena/text_file.hpp"
#include "arena/tuning_change.hpp"
#include "codec/result.hpp"
#include "sim/setup.hpp"

// An arena is read once into a `Design`, from which any number of matches are baked. An error here lists every
// problem, one to a line, each with its file and place.

namespace frogstep::arena {

/// An arena as its author made it, checked, whatever its format.
struct Design {
  std::string name;    ///< The author's title, or else the file's name without its extension.
  std::string origin;  ///< A built-in arena's name, or a file's path. `read` finds it again by this.
  sim::Mode mode = sim::Mode::Sandbox;
  sim::Arena arena;
  std::vector<TuningChange> tuning;
  std::vector<std::string> warnings;
};

/// What a match may choose for itself.
struct Choices {
  std::optional<sim::Mode> mode;       ///< By default the arena's.
  std::vector<std::string> overrides;  ///< Each `KEY=VALUE`; they beat the arena's tuning.
  std::optional<int> seat_count;       ///< By default one for each spawn.
};

struct Baked {
  sim::Setup setup;
  std::string name;
  std::string origin;
  sim::Mode default_mode = sim::Mode::Sandbox;
  std::vector<std::string> warnings;  ///< The design's, then those of its mode.
};

/// Reads a file, or the arena of that name in `arena_dir`, or the built-in one.
Result<Design> read(const std::string& name_or_file, const std::filesystem::path& arena_dir = {});

/// Reads `file`, and the tilesets and templates that it names, through `files`. Its contents tell its format.
Result<Design> read_from(const FileReader& files, const std::filesystem::path& file);

/// Touches no file. A goat's spawn or a well that the mode needs and the design lacks is chosen, with a warning.
Result<Baked> bake(const Design& design, const Choices& choices = {});

/// `read`, then `bake`.
Result<Baked> load(const std::string& name_or_file, const Choices& choices = {},
                   const std::filesystem::path& arena_dir = {});

/// Bakes TOML, TMX or JSON that is held in memory and names no other file.
Result<Baked> load_text(std::string_view text, const Choices& choices = {});

}  // namespace frogstep::arena
