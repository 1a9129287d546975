#pragma once

#include <string>

#include "arena/load.hpp"

namespace frogstep::arena {

/// `file` is how messages name the text.
Result<Design> read_toml_arena(std::string text, const std::string& file);

}  // namespace frogstep::arena
