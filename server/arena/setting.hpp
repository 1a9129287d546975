#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "arena/problems.hpp"
#include "arena/words.hpp"

namespace frogstep::arena {

/// A TOML value or a Tiled property, so that one piece of code reads a key in either format.
struct Setting {
  enum class Kind { Text, List, Table };

  Kind kind = Kind::Text;
  std::string name;
  std::string file;  ///< For Tiled, with the object.
  int line = 0;      ///< Where its text starts; 0 if that is unknown.
  std::string text;  ///< Numbers and booleans too.
  std::vector<Setting> items;

  std::string place(int lines_down = 0) const;

  /// Letter case, joiners and the American `center` make no difference.
  bool is_named(std::string_view key) const;
  const Setting* find(std::string_view key) const;
};

/// What `parse` makes of a setting; or nothing, and a problem that names the setting.
template <class Parse>
auto read_setting(const Setting& setting, Problems& problems, Parse parse) {
  auto result = parse(setting);
  if (!result) result = Error{printable(setting.name) + ": " + result.error().message};
  return problems.take(setting.place(), std::move(result));
}

/// Sets `target` to what `parse` makes of the table's `key`. If that is missing or faulty, `target` stays as it is.
template <class T, class Parse>
void read_key(const Setting& table, std::string_view key, T& target, Problems& problems, Parse parse) {
  if (const Setting* setting = table.find(key)) target = read_setting(*setting, problems, parse).value_or(target);
}

/// Adds a problem for each item of `table` that is not one of `keys`, or that repeats one.
void check_keys(const Setting& table, const Words& keys, Problems& problems);

/// For Tiled, whose unknown properties are no fault: warns of each item that is nearly one of `keys`.
void warn_of_slips(const Setting& table, const Words& keys, Problems& problems);

Result<std::string> parse_text(const Setting& setting);
Result<bool> parse_truth(std::string_view text);

/// A list of `count` whole numbers. An error shows `example`.
Result<std::vector<int>> parse_wholes(const Setting& setting, int count, int min, int max, std::string_view example);

}  // namespace frogstep::arena
