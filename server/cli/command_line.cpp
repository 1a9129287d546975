#include "cli/command_line.hpp"

#include <iostream>

#include <CLI/CLI.hpp>

namespace frogstep::cli {
namespace {

void declare(const Parameter& parameter, CLI::App& app) {
  const auto store = [&parameter](const std::string& text) {
    if (const auto stored = parameter.store(text); !stored) {
      throw CLI::ValidationError{parameter.name, stored.error().message};
    }
  };
  if (parameter.arity == Parameter::Arity::None) {
    app.add_flag_callback(parameter.name, [store] { store({}); }, parameter.help);
    return;
  }
  const auto store_all = [store](const CLI::results_t& texts) {
    for (const std::string& text : texts) store(text);
    return true;
  };
  CLI::Option* option = app.add_option(parameter.name, store_all, parameter.help);
  option->type_name(parameter.value_name)->required(parameter.is_required);
  if (parameter.arity == Parameter::Arity::Many) {
    option->take_all();
    if (option->get_positional()) option->expected(1, -1)->allow_extra_args();
  }
}

void declare(const Command& command, CLI::App& app) {
  app.footer(command.examples.empty() ? "" : "Examples:\n" + command.examples);
  app.require_subcommand(0, 1);
  for (const Parameter& parameter : command.parameters) declare(parameter, app);
  for (const Command& subcommand : command.subcommands) {
    declare(subcommand, *app.add_subcommand(subcommand.name, subcommand.summary));
  }
}

Outcome run_chosen(const Command& command, const CLI::App& app) {
  for (const Command& subcommand : command.subcommands) {
    if (app.got_subcommand(subcommand.name)) return run_chosen(subcommand, *app.get_subcommand(subcommand.name));
  }
  if (command.action) return command.action();
  return Error{"name a command\n\n" + app.help()};
}

}  // namespace

ExitCode run_command_line(const Command& program, int argc, const char* const* argv) {
  CLI::App app{program.summary, program.name};
  app.set_version_flag("--version", program.name + " " FROGSTEP_VERSION);
  declare(program, app);
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? ExitCode::Done : ExitCode::Refused;
  }
  Outcome outcome = run_chosen(program, app);
  if (outcome && !std::cout.flush()) outcome = Error{"the standard output cannot be written"};
  if (outcome) return *outcome;
  std::cerr << outcome.error().message << '\n';
  return ExitCode::Refused;
}

}  // namespace frogstep::cli
