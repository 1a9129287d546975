#pragma once

namespace frogstep::client {

class Shell;

/// Lists the matches that were played at this screen, the newest first.
void open_replay_menu(Shell& shell);

}  // namespace frogstep::client
