#include "replay/check.hpp"

#include <filesystem>

#include "codec/text.hpp"
#include "replay/diff.hpp"
#include "replay/origin.hpp"
#include "replay/outcome.hpp"
#include "replay/rerun.hpp"
#include "replay/wording.hpp"

namespace frogstep::replay {
namespace {

Finding unchecked(const std::string& path, const Error& error) {
  return {path, Status::Damaged, "unchecked", codec::printable(error.message)};
}

Verdict verify_again(Reader& reader, const sim::Setup& setup) {
  reader.go_to({});
  return verify(reader, setup);
}

std::string change_summary(const Difference& difference) {
  if (!difference.first_state_tick) return "today's setup gives the same states, but its own no longer does";
  return "the first difference is on " + tick_text(*difference.first_state_tick) + " of " +
         std::to_string(difference.last_tick_a.count);
}

/// Today's setup, with each part put back that makes no difference to this match. A replay that was never affected by a
/// change keeps the old value, which must not be blamed for a later one.
sim::Setup without_idle_changes(const Playback& today, const sim::Setup& recorded) {
  Reader reader = today.reader();
  sim::Setup kept = today.setup();
  const auto put_back = [&](const auto& undo) {
    sim::Setup trial = kept;
    undo(trial);
    if (trial != kept && !verify_again(reader, trial).first_bad_tick) kept = std::move(trial);
  };
  put_back([&](sim::Setup& trial) { trial.arena = recorded.arena; });
  for (const sim::TuningKey& key : sim::tuning_keys(recorded.rules.version)) {
    put_back([&](sim::Setup& trial) { key.set(trial.tuning, key.get(recorded.tuning)); });
  }
  return kept;
}

Result<Finding> describe_change(const std::string& path, const Verdict& own, const Bytes& today) {
  auto before = Playback::open(path);
  if (!before) return before.error();
  auto after = Playback::from_bytes(today);
  if (!after) return after.error();
  const auto difference = diff(*run_of_replay(before->reader(), path), *run_of_replay(after->reader(), path));
  if (!difference) return difference.error();

  Finding finding{path, Status::Differs, "changed", change_summary(*difference), difference->witness};
  if (own.first_bad_tick) {
    finding.details.push_back("cause: the code of a rule, since even the replay's own setup does not give " +
                              tick_text(*own.first_bad_tick));
  }
  for (const std::string& change : setup_changes(before->setup(), without_idle_changes(*after, before->setup()))) {
    finding.details.push_back("cause: " + change);
  }
  std::ranges::move(outcome_changes(outcome_of(*before), outcome_of(*after)), std::back_inserter(finding.details));
  return finding;
}

Result<> replace_file(const std::string& path, ByteView bytes) {
  const std::string draft = path + ".new";
  Result<> outcome = write_file(draft, bytes);
  std::error_code failure;
  if (outcome) std::filesystem::rename(draft, path, failure);
  if (failure) outcome = Error{"it cannot be replaced: " + failure.message()};
  if (!outcome) std::filesystem::remove(draft, failure);
  return outcome;
}

Finding take_change(const std::string& path, const Verdict& own, const Bytes& today, OnChange on_change) {
  auto finding = describe_change(path, own, today);
  if (!finding) return unchecked(path, finding.error());
  if (on_change == OnChange::Report) return *finding;
  if (const auto replaced = replace_file(path, today); !replaced) return unchecked(path, replaced.error());
  finding->status = Status::Verified;
  finding->label = "accepted";
  return *finding;
}

}  // namespace

Finding check(const std::string& path, OnChange on_change) {
  auto reader = Reader::open_file(path);
  if (!reader) return finding_of(path, verify(std::move(reader)));
  const Verdict own = verify(*reader, reader->setup());
  if (own.status > Status::Differs) return finding_of(path, own);

  const auto setup = todays_setup(*reader, path);
  if (!setup) return unchecked(path, setup.error());
  const bool changed =
      own.first_bad_tick || (*setup != reader->setup() && verify_again(*reader, *setup).first_bad_tick);
  if (changed) {
    reader->go_to({});
    return take_change(path, own, rerun(*reader, *setup, reader->info()), on_change);
  }

  Finding finding = finding_of(path, own);
  if (own.status == Status::Verified) finding.label = "unchanged";
  return finding;
}

}  // namespace frogstep::replay
