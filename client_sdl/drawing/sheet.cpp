#include "drawing/sheet.hpp"

#include <iterator>
#include <sstream>
#include <stdexcept>

namespace frogstep::client {
namespace {

using Words = std::vector<std::string>;

Words words_of(const std::string& line) {
  std::istringstream stream{line};
  return {std::istream_iterator<std::string>{stream}, {}};
}

Result<> add_row(Sheet& sheet, const Words& names, const Words& rows) {
  if (rows.size() != names.size()) {
    return Error{"this row has " + std::to_string(rows.size()) + " pictures, but " + std::to_string(names.size()) +
                 " are named above it"};
  }
  for (std::size_t i = 0; i < names.size(); ++i) {
    Sprite& sprite = sheet.sprites[names[i]];
    const int width = static_cast<int>(rows[i].size());
    if (sprite.size.height > 0 && width != sprite.size.width) {
      return Error{"this row of " + names[i] + " has " + std::to_string(width) + " pixels, but its first has " +
                   std::to_string(sprite.size.width)};
    }
    sprite.size = {width, sprite.size.height + 1};
    sprite.letters += rows[i];
  }
  return {};
}

}  // namespace

Result<Sheet> parse_sheet(std::string_view text, std::string_view file) {
  Sheet sheet;
  Words names;
  std::istringstream lines{std::string{text}};
  int number = 0;
  for (std::string line; std::getline(lines, line);) {
    ++number;
    const Words words = words_of(line);
    if (words.empty() || words[0] == ";") continue;
    if (words[0] == "@") {
      names.assign(words.begin() + 1, words.end());
    } else if (words[0] == "=" || words[0] == "+") {
      sheet.notes.push_back(words);
    } else if (const auto added = add_row(sheet, names, words); !added) {
      return Error{std::string{file} + ":" + std::to_string(number) + ": " + added.error().message};
    }
  }
  return sheet;
}

Sheet embedded_sheet(std::string_view text, std::string_view file) {
  auto sheet = parse_sheet(text, file);
  if (!sheet) throw std::logic_error{sheet.error().message};
  return *std::move(sheet);
}

}  // namespace frogstep::client
