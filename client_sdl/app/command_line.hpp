#pragma once

#include "app/requests.hpp"
#include "codec/result.hpp"

namespace frogstep::client {

/// Bad usage, an unreadable or damaged file, or a refusal.
inline constexpr int refused_exit_code = 2;

/// For help, the version or bad usage it prints what there is to say, and gives the exit code in place of a request.
Result<Request, int> parse_command_line(int argc, const char* const* argv);

}  // namespace frogstep::client
