#include "arena/tiled/document.hpp"

#include <algorithm>
#include <vector>

#include "arena/tiled/json_document.hpp"
#include "arena/words.hpp"

namespace frogstep::arena::tiled {
namespace {

/// No less than pugixml will allocate.
std::uint64_t tree_bytes_of(std::string_view xml) {
  std::uint64_t bytes = 0;
  char previous = 0;
  for (const char letter : xml) {
    if (letter == ' ' || letter == '\n' || letter == '\t') continue;
    const bool starts_element = previous == '<' && letter != '/';
    const bool starts_text = previous == '>' && letter != '<';
    if (starts_element || starts_text) bytes += node_bytes;
    if (letter == '=') bytes += attribute_bytes;
    previous = letter;
  }
  return bytes;
}

Result<> parse_xml(Document& document, const std::string& file, Allowance& memory_bytes) {
  std::string& text = document.xml_text;
  if (const auto spent = memory_bytes.spend(tree_bytes_of(text)); !spent) {
    return Error{file + ": " + spent.error().message};
  }
  std::vector<bool> ends_line(text.size());  // Noted first, because parsing overwrites some.
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '\n') ends_line[at] = true;
  }
  const auto parsed = document.tree.load_buffer_inplace(text.data(), text.size(),
                                                        pugi::parse_cdata | pugi::parse_escapes, pugi::encoding_utf8);
  if (parsed) return {};
  ends_line.resize(parsed.offset);
  const auto line = 1 + std::count(ends_line.begin(), ends_line.end(), true);
  return Error{file + ":" + std::to_string(line) + ": broken XML: " + lower_case(parsed.description())};
}

}  // namespace

Format format_of(std::string_view text) {
  text = trimmed(text);
  if (text.starts_with('<')) return Format::Xml;
  return text.starts_with('{') || text.starts_with("//") || text.starts_with("/*") ? Format::Json : Format::Toml;
}

Result<std::unique_ptr<Document>> parse_document(std::string text, const std::string& kind, const std::string& file,
                                                 Allowance& memory_bytes) {
  const Format format = format_of(text);
  if (format == Format::Toml) return Error{file + ": this is not a Tiled " + kind + " in XML or JSON"};
  if (const auto spent = memory_bytes.spend(text.size()); !spent) return Error{file + ": " + spent.error().message};

  auto document = std::make_unique<Document>();
  Result<> parsed;
  if (format == Format::Json) {
    parsed = parse_json_as_tmx(text, document->tree.append_child(kind.c_str()), file, memory_bytes);
    memory_bytes.refund(text.size());
  } else {
    document->xml_text = std::move(text);
    parsed = parse_xml(*document, file, memory_bytes);
  }
  if (!parsed) return parsed.error();
  if (const std::string_view found = document->root().name(); found != kind) {
    return Error{file + ": this is a " + in_quotes(found) + ", not a Tiled " + kind};
  }
  return document;
}

}  // namespace frogstep::arena::tiled
