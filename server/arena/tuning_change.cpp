#include "arena/tuning_change.hpp"

#include "arena/numbers.hpp"

namespace frogstep::arena {
namespace {

Result<std::int32_t> parse_raw_value(const sim::TuningKey& key, std::string_view text) {
  if (!key.is_fixed()) return parse_whole(text, key.min, key.max);
  const auto value = parse_fixed(text, {key.min}, {key.max});
  if (!value) return value.error();
  return value->raw;
}

Result<TuningChange> parse_override(std::string_view text) {
  const std::size_t equals = text.find('=');
  if (equals == std::string_view::npos) return Error{in_quotes(text) + " is not KEY=VALUE, such as gravity=0.25"};
  return parse_tuning_change(trimmed(text.substr(0, equals)), text.substr(equals + 1));
}

}  // namespace

Words tuning_names() {
  Words names;
  for (const sim::TuningKey& key : sim::tuning_keys()) names.push_back(key.name);
  return names;
}

Result<TuningChange> parse_tuning_change(std::string_view name, std::string_view value) {
  for (const sim::TuningKey& key : sim::tuning_keys()) {
    if (!same_word(name, key.name)) continue;
    const auto raw = parse_raw_value(key, value);
    if (!raw) return Error{std::string{key.name} + ": " + raw.error().message};
    return TuningChange{&key, *raw};
  }
  return Error{"unknown tuning key " + in_quotes(name) + did_you_mean(name, tuning_names())};
}

Result<sim::Tuning> with_overrides(sim::Tuning tuning, std::span<const std::string> overrides) {
  for (const std::string& text : overrides) {
    const auto change = parse_override(text);
    if (!change) return Error{"--set: " + change.error().message};
    change->key->set(tuning, change->raw);
  }
  return tuning;
}

}  // namespace frogstep::arena
