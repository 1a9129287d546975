#pragma once

namespace frogstep::client {

class Shell;

void open_title(Shell& shell);

}  // namespace frogstep::client
