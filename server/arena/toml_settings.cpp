#include "arena/toml_settings.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include <toml++/toml.h>

#include "arena/toml_text.hpp"

namespace frogstep::arena {
namespace {

std::string text_of(const toml::node& node) {
  if (const auto* text = node.as_string()) return text->get();
  if (const auto* truth = node.as_boolean()) return truth->get() ? "true" : "false";
  if (const auto* whole = node.as_integer()) return std::to_string(whole->get());
  if (const auto* real = node.as_floating_point()) {
    std::array<char, 32> digits{};
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), real->get()).ptr};
  }
  if (node.is_array()) return "[...]";
  return node.is_table() ? "{...}" : "a date";
}

int first_line_of(const toml::node& node) {
  const auto first = static_cast<int>(node.source().begin.line);
  const auto* text = node.as_string();
  if (text == nullptr) return first;
  // Counted back from the end, because the line break after an opening ''' is not part of the text.
  const auto breaks = static_cast<int>(std::ranges::count(text->get(), '\n'));
  return std::max(first, static_cast<int>(node.source().end.line) - breaks);
}

Setting setting_of(const toml::node& node, std::string_view name, const std::string& file) {
  Setting setting{.name = std::string{name}, .file = file, .line = first_line_of(node), .text = text_of(node)};
  if (const auto* list = node.as_array()) {
    setting.kind = Setting::Kind::List;
    setting.items.reserve(list->size());
    for (const toml::node& item : *list) setting.items.push_back(setting_of(item, {}, file));
  } else if (const auto* table = node.as_table()) {
    setting.kind = Setting::Kind::Table;
    for (const auto& [key, item] : *table) setting.items.push_back(setting_of(item, key.str(), file));
    std::ranges::sort(setting.items, {}, [](const Setting& item) { return std::tie(item.line, item.name); });
  }
  return setting;
}

}  // namespace

Result<Setting> parse_toml(std::string text, const std::string& file) {
  const auto prepared = prepare_toml(std::move(text), file);
  if (!prepared) return prepared.error();
  try {
    return setting_of(toml::parse(*prepared), {}, file);
  } catch (const toml::parse_error& error) {
    const bool at_backslash = error.description().find("escape sequence") != std::string_view::npos;
    return Error{file + ":" + std::to_string(error.source().begin.line) + ": " + printable(error.description()) +
                 (at_backslash ? "; put a grid between ''' marks, where a backslash is a slope" : "")};
  }
}

}  // namespace frogstep::arena
