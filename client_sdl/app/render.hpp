#pragma once

#include "app/requests.hpp"
#include "codec/result.hpp"

namespace frogstep::client {

/// Writes one frame of a replay as a PNG. It opens no display.
Result<> render(const RenderRequest& request);

}  // namespace frogstep::client
