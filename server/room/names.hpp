#pragma once

#include <string>
#include <string_view>

namespace frogstep::room {

/// `text` as well-formed UTF-8 without control characters, cut between characters to at most `max_bytes`.
std::string plain_text(std::string_view text, std::size_t max_bytes);

/// Whether a room may have this name: 1 to `max_name_bytes` of plain text.
bool is_room_name(std::string_view name);

}  // namespace frogstep::room
