#include "room/names.hpp"

#include "codec/text.hpp"
#include "room/lobby.hpp"

namespace frogstep::room {

std::string plain_text(std::string_view text, std::size_t max_bytes) {
  const std::string valid = codec::valid_utf8(text);
  std::string plain;
  for (std::string_view rest = valid; !rest.empty();) {
    const std::string_view character = rest.substr(0, codec::utf8_length(rest));
    rest.remove_prefix(character.size());
    if (codec::printable(character) != character) continue;
    if (plain.size() + character.size() > max_bytes) break;
    plain += character;
  }
  return plain;
}

bool is_room_name(std::string_view name) { return !name.empty() && plain_text(name, max_name_bytes) == name; }

}  // namespace frogstep::room
