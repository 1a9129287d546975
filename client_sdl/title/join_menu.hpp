#pragma once

namespace frogstep::client {

class Shell;

/// Offers the clipboard, a typed address and the recent servers.
void open_join_menu(Shell& shell);

}  // namespace frogstep::client
