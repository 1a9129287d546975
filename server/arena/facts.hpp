#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "arena/catalogue.hpp"

namespace frogstep::arena {

struct Fact {
  std::string_view name;
  std::variant<std::int64_t, bool, std::string> value;
};

/// What a file holds. A Tiled map is only read, so it need not be a playable arena.
Result<std::vector<Fact>> facts_of(const Listing& listing);

}  // namespace frogstep::arena
