#pragma once

#include <string>

#include "arena/design.hpp"

namespace frogstep::arena {

/// `file` is how messages name the text.
Result<Design> read_toml_arena(std::string text, const std::string& file);

}  // namespace frogstep::arena
