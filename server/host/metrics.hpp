#pragma once

#include <string>

#include "host/status.hpp"

namespace frogstep::host {

/// In Prometheus's text format, with the process's own use of CPU, memory and descriptors. No label holds anything
/// that a player typed, so nobody can add series.
std::string metrics_text(const Status& status);

}  // namespace frogstep::host
