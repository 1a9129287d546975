#include <exception>
#include <iostream>

#include "app/command_line.hpp"
#include "app/run.hpp"

int main(int argc, char** argv) try {
  using namespace frogstep::client;
  const auto request = parse_command_line(argc, argv);
  if (!request) return request.error();
  const auto outcome = run(*request);
  if (outcome) return *outcome;
  std::cerr << outcome.error().message << '\n';
  return refused_exit_code;
} catch (const std::exception& error) {
  std::cerr << "frogstep-sdl: " << error.what() << '\n';
  return frogstep::client::refused_exit_code;
}
