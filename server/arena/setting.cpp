#include "arena/setting.hpp"

#include <algorithm>

#include "arena/numbers.hpp"

namespace frogstep::arena {

std::string Setting::place(int lines_down) const {
  return line == 0 ? file : file + ":" + std::to_string(line + lines_down);
}

bool Setting::is_named(std::string_view key) const {
  return same_word(name, key) || (key == "centre" && same_word(name, "center"));
}

const Setting* Setting::find(std::string_view key) const {
  const auto found = std::ranges::find_if(items, [key](const Setting& item) { return item.is_named(key); });
  return found == items.end() ? nullptr : &*found;
}

void check_keys(const Setting& table, const Words& keys, Problems& problems) {
  for (const Setting& item : table.items) {
    if (problems.is_full()) return;
    const auto key = std::ranges::find_if(keys, [&item](std::string_view known) { return item.is_named(known); });
    if (key == keys.end()) {
      problems.add(item.place(), "unknown key " + in_quotes(item.name) + did_you_mean(item.name, keys));
    } else if (const Setting* first = table.find(*key); first != &item) {
      problems.add(item.place(), in_quotes(item.name) + " repeats " + in_quotes(first->name) + "; keep one");
    }
  }
}

void warn_of_slips(const Setting& table, const Words& keys, Problems& problems) {
  for (const Setting& item : table.items) {
    const auto meant = nearest_word(item.name, keys);
    if (!meant || item.is_named(*meant)) continue;
    problems.warn(item.place(),
                  "the property " + in_quotes(item.name) + " is ignored; did you mean " + in_quotes(*meant) + "?");
  }
}

Result<std::string> parse_text(const Setting& setting) {
  if (setting.kind != Setting::Kind::Text) return Error{"write it as one text, in quotes"};
  return setting.text;
}

Result<bool> parse_truth(std::string_view text) {
  const auto is = [text](std::string_view word) { return same_word(trimmed(text), word); };
  if (is("true") || is("yes") || parse_real(text) == 1) return true;
  if (is("false") || is("no") || parse_real(text) == 0) return false;
  return Error{in_quotes(text) + " is neither true nor false"};
}

Result<std::vector<int>> parse_wholes(const Setting& setting, int count, int min, int max, std::string_view example) {
  const bool is_list = setting.kind == Setting::Kind::List;
  if (!is_list || std::ssize(setting.items) != count) {
    const std::string found = is_list ? ", not " + std::to_string(setting.items.size()) : "";
    return Error{"it takes a list of " + std::to_string(count) + " numbers" + found + ", as in " +
                 std::string{example}};
  }
  std::vector<int> numbers;
  for (const Setting& item : setting.items) {
    const auto number = parse_whole(item.text, min, max);
    if (!number) return number.error();
    numbers.push_back(*number);
  }
  return numbers;
}

}  // namespace frogstep::arena
