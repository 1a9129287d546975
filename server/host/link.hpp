#pragma once

#include <memory>
#include <vector>

#include "host/address.hpp"
#include "host/udp_socket.hpp"
#include "net/traffic.hpp"

namespace frogstep::host {

/// A client's own socket, and the way to one server. Only `open` and `wait_until` ever block. It leaves the local
/// address to the system, so that a laptop can change networks.
///
///     auto link = Link::open(address);
///     net::Client client{config, net::fresh_seed(), link->sender()};
///     link->deliver_to(client);  // on each frame, before client.advance
class Link {
 public:
  /// Waits for the resolver if the host is a name. Of several addresses, the first to answer is kept.
  static Result<Link> open(const Address& address);

  /// Stays good if the link is moved or gone.
  net::Send sender() const;

  /// Passes on what has arrived, to a `net::Client` or a `net::Ping`.
  template <class End>
  void deliver_to(End& end) {
    receive([&end](net::Instant arrival, ByteView datagram) { end.receive(arrival, datagram); });
  }

  /// Until a datagram is waiting, at most.
  void wait_until(net::Instant deadline) const { way_->socket.wait_until(deadline); }

 private:
  struct Way {
    UdpSocket socket;
    std::vector<net::Route> candidates;
  };

  explicit Link(Way way) : way_{std::make_shared<Way>(std::move(way))} {}
  void receive(const std::function<void(net::Instant, ByteView)>& take);

  std::shared_ptr<Way> way_;
};

}  // namespace frogstep::host
