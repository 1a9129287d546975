#include "replay/rerun.hpp"

#include <filesystem>

#include "cli/replay/commands.hpp"
#include "codec/text.hpp"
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
  if (std::error_code absent; std::filesystem::equivalent(options.file, options.record, absent)) {
    return Error{codec::printable(options.record) + ": --record would overwrite the replay itself; name another file"};
  }
  // It is read through first, so that damage is refused before anything is written.
  const auto playback = replay::Playback::open(options.file);
  if (!playback) return playback.error();
  const auto fault = playback->fault();
  if (fault && fault->status != replay::Status::Unfinished) return replay::error_of(options.file, *fault);

  replay::Reader reader = playback->reader();
  const auto variation = vary(reader, options.arena, options.overrides);
  if (!variation) return variation.error();
  auto file = replay::OutputFile::create(options.record);
  if (!file) return file.error();
  rerun(reader, variation->setup, variation->info, [&file](ByteView bytes) { file->write(bytes); });
  if (const auto closed = file->close(); !closed) return closed.error();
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
