#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include <gtest/gtest.h>

#include "arena/load.hpp"

namespace frogstep::arena {

/// Texts by path. The arena is the one named `map`.
using Files = std::map<std::string, std::string>;

Result<Baked> load_files(const Files& files);

/// Throws the arena's problems, which fails the test.
Baked baked(const Result<Baked>& result);
inline sim::Arena arena_of(const std::string& text) { return baked(load_text(text)).setup.arena; }

/// Whether the arena is refused with `words` in the message.
testing::AssertionResult refused(const Result<Baked>& result, std::string_view words);
inline testing::AssertionResult refused(const std::string& text, std::string_view words) {
  return refused(load_text(text), words);
}
testing::AssertionResult warns(const Result<Baked>& result, std::string_view words);

std::string repeated(std::string_view text, std::size_t count);
std::string replaced(std::string text, std::string_view old_part, std::string_view new_part);

/// Little-endian ids as base64, compressed by "zlib", "gzip", "zstd" or nothing.
std::string packed_cells(const std::vector<std::uint32_t>& gids, std::string_view compression);

/// A TMX map of 4x3 tiles of 16 px around `body`.
std::string tmx_map(std::string_view body);

/// A TMX map with a floor and a spawn, and with `objects` and then `rest`.
std::string tmx_room(std::string_view objects, std::string_view rest = {});

/// Global id 1 is solid, 2 one-way, 3 spikes, 4 decoration and 5 a rising slope.
inline constexpr std::string_view tmx_tileset = R"(
  <tileset firstgid="1" name="rocks" tilewidth="16" tileheight="16" tilecount="5">
    <tile id="1" type="one_way"/><tile id="2" class="Spikes"/><tile id="3" type="decoration"/>
    <tile id="4"><objectgroup><object x="0" y="16"><polygon points="0,0 16,-16 16,0"/></object></objectgroup></tile>
  </tileset>)";

}  // namespace frogstep::arena
