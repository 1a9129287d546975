#pragma once

#include <memory>

#include "host/address.hpp"
#include "net/client.hpp"
#include "room/settings.hpp"
#include "room/stages.hpp"

namespace frogstep::client {

/// A client, and its way to a room: in memory on a couch, or over UDP.
class Session {
 public:
  virtual ~Session() = default;

  virtual net::Client& client() = 0;
  /// The instant of the last `advance`.
  virtual net::Instant now() const = 0;
  virtual void advance(double seconds) = 0;
};

std::unique_ptr<Session> couch_session(room::Stages stages, const room::Settings& settings, net::ClientConfig config);

/// Fails if the address cannot be resolved. The session leaves the server when it is destroyed.
Result<std::unique_ptr<Session>> online_session(const host::Address& address, net::ClientConfig config);

}  // namespace frogstep::client
