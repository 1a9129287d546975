#pragma once

#include <string>

#include "arena/setting.hpp"

namespace frogstep::arena {

/// A whole TOML file as one table, whose items are in the file's order.
Result<Setting> parse_toml(std::string text, const std::string& file);

}  // namespace frogstep::arena
