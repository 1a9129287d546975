#pragma once

#include <string>

#include "arena/setting.hpp"
#include "arena/tiled/map.hpp"

namespace frogstep::arena::tiled {

/// A `<properties>` element as a table. Empty ones are left out: that is how Tiled exports an unset member.
Setting read_properties(pugi::xml_node properties, const std::string& place, Problems& problems);

/// With those that it inherits from its template and its tile.
Setting read_properties(const Object& object, const std::string& place, Problems& problems);

}  // namespace frogstep::arena::tiled
