#pragma once

#include <string>
#include <string_view>

#include <pugixml.hpp>

#include "arena/tiled/allowance.hpp"

namespace frogstep::arena::tiled {

/// Fills `root` with the elements that Tiled would have written had it saved XML. An error starts with `file`.
Result<> parse_json_as_tmx(std::string_view json, pugi::xml_node root, const std::string& file,
                           Allowance& memory_bytes);

}  // namespace frogstep::arena::tiled
