#include "arena/toml_text.hpp"

#include <algorithm>
#include <string_view>

#include "arena/words.hpp"

namespace frogstep::arena {
namespace {

// Several times what the largest arena needs. toml++ takes some hundred bytes for a value, and recurses for each dot.
constexpr std::size_t max_string_bytes = std::size_t{16} << 20;
constexpr std::size_t max_key_and_value_bytes = std::size_t{512} << 10;
constexpr int max_dots_in_key = 8;

/// The length of the string that `text` starts with. One that is left open runs to where toml++ will stop.
std::size_t string_length(std::string_view text) {
  const char quote = text[0];
  const bool is_multiline = text.starts_with(std::string(3, quote));
  const std::string delimiter(is_multiline ? 3 : 1, quote);
  for (std::size_t at = delimiter.size(); at < text.size(); ++at) {
    if (text[at] == '\\' && quote == '"') {
      ++at;
    } else if (text[at] == '\n' && !is_multiline) {
      return at;
    } else if (text[at] == quote && text.substr(at).starts_with(delimiter)) {
      return is_multiline ? std::min(text.find_first_not_of(quote, at), text.size()) : at + 1;
    }
  }
  return text.size();
}

/// Tells TOML's strings and comments from the rest, just well enough to weigh and tidy it. The grammar is left to
/// toml++.
class TomlScan {
 public:
  explicit TomlScan(std::string& text) : text_{text} {}

  Result<> weigh() {
    while (at_ < text_.size()) {
      const std::size_t length = weigh_token(std::string_view{text_}.substr(at_));
      if (dots_ > max_dots_in_key) return Error{"a key is nested deeper than the limit of 8 dots"};
      if (string_bytes_ > max_string_bytes)
        return Error{"its strings are past the limit of 16 MB, far more than a grid of 1024x1024 tiles needs"};
      if (other_bytes_ > max_key_and_value_bytes) return Error{"its keys and values are past the limit of 512 KB"};
      at_ += length;
    }
    return {};
  }

  std::ptrdiff_t line() const { return 1 + std::ranges::count(std::string_view{text_}.substr(0, at_), '\n'); }

 private:
  std::size_t weigh_token(std::string_view rest) {
    if (rest.starts_with(no_break_space)) std::fill_n(&text_[at_], no_break_space.size(), ' ');
    const char first = rest[0];
    if (first == '#') return std::min(rest.find('\n'), rest.size());
    if (first == '\n' || first == '=' || first == ',') dots_ = 0;
    if (first == '\n' || first == ' ' || first == '\t') return 1;
    ++other_bytes_;
    if (first == '.') ++dots_;
    if (first == '=') lower_boolean(at_ + 1);
    if (first != '"' && first != '\'') return 1;
    const std::size_t length = string_length(rest);
    string_bytes_ += length;
    return length;
  }

  void lower_boolean(std::size_t from) {
    const std::size_t start = std::min(text_.find_first_not_of(" \t", from), text_.size());
    for (const std::string_view word : {"true", "false"}) {
      if (lower_case(text_.substr(start, word.size())) == word) text_.replace(start, word.size(), word);
    }
  }

  std::string& text_;
  std::size_t at_ = 0;
  std::size_t string_bytes_ = 0;
  std::size_t other_bytes_ = 0;
  int dots_ = 0;
};

}  // namespace

Result<std::string> prepare_toml(std::string text, const std::string& file) {
  TomlScan scan{text};
  const auto weighed = scan.weigh();
  if (!weighed) return Error{file + ":" + std::to_string(scan.line()) + ": " + weighed.error().message};
  return text;
}

}  // namespace frogstep::arena
