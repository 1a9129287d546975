#pragma once

namespace frogstep::client {

class Shell;

/// Every change takes effect and is saved at once.
void open_settings(Shell& shell);

}  // namespace frogstep::client
