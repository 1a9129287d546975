#pragma once

#include "app/requests.hpp"
#include "codec/result.hpp"
#include "input/device.hpp"

// The ways into a room. Each opens its screen, or says why it cannot.

namespace frogstep::client {

class Shell;

Result<> start_couch_game(Shell& shell);
Result<> start_hosting(Shell& shell);
Result<> start_joining(Shell& shell, const JoinRequest& request, Device first_device = right_keys);
Result<> start_playing(Shell& shell, const PlayRequest& request);

}  // namespace frogstep::client
