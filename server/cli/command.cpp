#include "cli/command.hpp"

#include <charconv>

namespace frogstep::cli {
namespace {

template <class Text>
auto assigning(Text& target) {
  return [&target](const std::string& text) -> Result<> {
    target = text;
    return {};
  };
}

}  // namespace

Result<std::int64_t> parse_number(const std::string& text, std::int64_t min, std::int64_t max) {
  std::int64_t number = 0;
  const char* end = text.data() + text.size();
  const auto parsed = std::from_chars(text.data(), end, number);
  if (parsed.ec == std::errc{} && parsed.ptr == end && number >= min && number <= max) return number;
  return Error{arena::in_quotes(text) + " is not a whole number from " + std::to_string(min) + " to " +
               std::to_string(max)};
}

Parameter& Command::value(const std::string& usage, std::function<Result<>(const std::string&)> store,
                          std::string help) {
  const std::size_t space = usage.find(' ');
  parameters.push_back({.name = usage.substr(0, space),
                        .value_name = space == std::string::npos ? "" : usage.substr(space + 1),
                        .help = std::move(help),
                        .store = std::move(store)});
  return parameters.back();
}

Parameter& Command::flag(std::string flag_name, bool& target, std::string help) {
  const auto raise = [&target](const std::string& /*text*/) -> Result<> {
    target = true;
    return {};
  };
  parameters.push_back(
      {.name = std::move(flag_name), .help = std::move(help), .arity = Parameter::Arity::None, .store = raise});
  return parameters.back();
}

Parameter& Command::text(const std::string& usage, std::string& target, std::string help) {
  return value(usage, assigning(target), std::move(help));
}

Parameter& Command::text(const std::string& usage, std::optional<std::string>& target, std::string help) {
  return value(usage, assigning(target), std::move(help));
}

Parameter& Command::texts(const std::string& usage, std::vector<std::string>& target, std::string help) {
  const auto append = [&target](const std::string& item) -> Result<> {
    target.push_back(item);
    return {};
  };
  Parameter& parameter = value(usage, append, std::move(help));
  parameter.arity = Parameter::Arity::Many;
  return parameter;
}

}  // namespace frogstep::cli
