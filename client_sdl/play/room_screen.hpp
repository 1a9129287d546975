#pragma once

#include "play/room_plan.hpp"

namespace frogstep::client {

class Shell;

/// Connects, and opens the screen that leads from the lobby through each match to its results.
Result<> open_room(Shell& shell, RoomPlan plan);

/// To the clipboard, and says so.
void copy_invite(Shell& shell, const std::string& invite);

}  // namespace frogstep::client
