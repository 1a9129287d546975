#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include <pugixml.hpp>

#include "arena/tiled/allowance.hpp"

namespace frogstep::arena::tiled {

/// What pugixml takes for each, on a 64-bit machine.
inline constexpr std::uint64_t node_bytes = 64;
inline constexpr std::uint64_t attribute_bytes = 40;

/// A map, tileset or template. JSON is respelled as TMX while it is parsed, so there is one reader for both.
struct Document {
  std::string xml_text;  ///< Parsed in place: `tree` points into it.
  pugi::xml_document tree;

  pugi::xml_node root() const { return tree.document_element(); }
};

enum class Format { Toml, Xml, Json };

/// By its first character, since names such as `map.json.txt` and `MAP.XML` tell less.
Format format_of(std::string_view text);

/// `kind` is the root element that it must have. An error starts with `file`.
Result<std::unique_ptr<Document>> parse_document(std::string text, const std::string& kind, const std::string& file,
                                                 Allowance& memory_bytes);

}  // namespace frogstep::arena::tiled
