#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "host/link.hpp"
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

  /// Why the client will never reach the server, which it cannot know by itself.
  virtual std::optional<Error> fault() const { return std::nullopt; }
};

std::unique_ptr<Session> couch_session(room::Stages stages, const room::Settings& settings, net::ClientConfig config);

using LinkOpener = std::function<Result<host::Link>(const host::Address&)>;

/// Returns at once: `open` may wait for the resolver, so it runs on a thread of its own, which nothing waits for.
/// The session leaves the server when it is destroyed.
std::unique_ptr<Session> online_session(const host::Address& address, net::ClientConfig config,
                                        LinkOpener open = host::Link::open);

}  // namespace frogstep::client
