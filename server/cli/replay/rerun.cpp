#include "replay/rerun.hpp"

#include "cli/overwriting.hpp"
#include "cli/replay/commands.hpp"
#include "replay/origin.hpp"
#include "replay/playback.hpp"

namespace frogstep::cli {
namespace {

struct RerunOptions {
  std::string file;
  std::vector<std::string> overrides;
  std::optional<std::string> arena;
  std::string record;
};

Outcome rerun_replay(const RerunOptions& options) {
  for (const std::optional<std::string>& needed : {std::optional{options.file}, options.arena}) {
    if (const auto spared = refuse_to_overwrite(needed, "--record", options.record); !spared) return spared.error();
  }
  // It is read through first, so that damage is refused before anything is written.
  const auto playback = replay::Playback::open(options.file);
  if (!playback) return playback.error();
  const auto fault = playback->fault();
  if (fault && fault->status != replay::Status::Unfinished) return replay::error_of(options.file, *fault);

  replay::Reader reader = playback->reader();
  const auto variation = vary(reader, options.arena, options.overrides);
  if (!variation) return variation.error();
  const auto recorded = rerun_to_file(reader, variation->setup, variation->info, options.record);
  if (!recorded) return recorded.error();
  return end_of_showing(options.file, fault);
}

}  // namespace

Command replay_rerun_command() {
  Command command{.name = "rerun",
                  .summary = "Play a replay's inputs again with other tuning or another arena, and record that.",
                  .examples = "  frogstep replay rerun match.frog --set ground_friction=0.25 --record grippy.frog"};
  RerunOptions& options = command.runs(rerun_replay);
  command.text("FILE", options.file, "The replay").required();
  command.texts("--set KEY=VALUE", options.overrides, "Change a tuning key; may be repeated");
  command.text("--arena NAME|FILE", options.arena, "Play in this arena");
  command.text("--record FILE", options.record, "Where the new replay goes").required();
  return command;
}

}  // namespace frogstep::cli
