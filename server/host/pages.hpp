#pragma once

#include "host/http.hpp"
#include "host/status.hpp"

namespace frogstep::host {

/// `/healthz`, `/readyz`, `/metrics` and `/rooms`. None of them changes anything.
HttpResponse page_for(const HttpRequest& request, const Status& status, net::Instant now);

}  // namespace frogstep::host
