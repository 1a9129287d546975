#pragma once

#include <cstdint>
#include <functional>
#include <list>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "arena/words.hpp"
#include "cli/exit_code.hpp"

namespace frogstep::cli {

/// One flag or positional argument of a command.
struct Parameter {
  enum class Arity { None, One, Many };

  std::string name;  ///< `--ticks` for a flag, `FILE` for a positional argument.
  std::string value_name;
  std::string help;
  Arity arity = Arity::One;
  bool is_required = false;
  /// Stores one value, or says what is wrong with it.
  std::function<Result<>(const std::string&)> store;

  Parameter& required() {
    is_required = true;
    return *this;
  }
};

/// A decimal whole number within the limits, both included.
Result<std::int64_t> parse_number(const std::string& text, std::int64_t min, std::int64_t max);

/// A command, described as plain data. Only `command_line.cpp` hands it to CLI11, which is slow to compile.
struct Command {
  std::string name;
  std::string summary;
  std::string examples;
  std::list<Parameter> parameters;
  std::vector<Command> subcommands;
  std::function<Outcome()> action;

  /// Makes `run` this command's action, and returns the options that it will get, for the parameters to fill.
  template <class Options>
  Options& runs(Outcome (*run)(const Options&)) {
    auto options = std::make_shared<Options>();
    action = [options, run] { return run(*options); };
    return *options;
  }

  Parameter& flag(std::string flag_name, bool& target, std::string help);

  /// `usage` is a flag with its value's name, such as `--arena NAME`, or a positional argument's name.
  Parameter& value(const std::string& usage, std::function<Result<>(const std::string&)> store, std::string help);
  Parameter& text(const std::string& usage, std::string& target, std::string help);
  Parameter& text(const std::string& usage, std::optional<std::string>& target, std::string help);
  Parameter& texts(const std::string& usage, std::vector<std::string>& target, std::string help);

  /// `Number` is an integer, or an optional one.
  template <class Number>
  Parameter& number(const std::string& usage, Number& target, std::int64_t min, std::int64_t max, std::string help) {
    const auto store = [&target, min, max](const std::string& digits) -> Result<> {
      const auto parsed = parse_number(digits, min, max);
      if (!parsed) return parsed.error();
      using Integer = typename decltype(std::optional{target})::value_type;
      target = static_cast<Integer>(*parsed);
      return {};
    };
    return value(usage, store, std::move(help));
  }

  /// One of an enum's names. `Target` is that enum, or an optional one.
  template <class Enum, class Target>
  Parameter& word(const std::string& usage, Target& target, std::string help) {
    const auto store = [&target](const std::string& typed) -> Result<> {
      const auto parsed = arena::parse_name<Enum>(typed, "value");
      if (!parsed) return parsed.error();
      target = *parsed;
      return {};
    };
    return value(usage, store, std::move(help));
  }
};

}  // namespace frogstep::cli
