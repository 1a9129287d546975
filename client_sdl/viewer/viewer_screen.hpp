#pragma once

#include "app/requests.hpp"
#include "codec/result.hpp"

namespace frogstep::client {

class Shell;

Result<> open_viewer(Shell& shell, const WatchRequest& request);

}  // namespace frogstep::client
