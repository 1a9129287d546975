#include "host/link.hpp"

#include <algorithm>

#include "host/ip.hpp"

namespace frogstep::host {
namespace {

constexpr std::size_t max_candidates = 4;
constexpr int max_datagrams_per_frame = 512;

}  // namespace

Result<Link> Link::open(const Address& address) {
  auto routes = resolve(address);
  if (!routes) return routes.error();
  routes->resize(std::min(routes->size(), max_candidates));
  auto socket = UdpSocket::bind(any_ip, 0);
  if (!socket) return socket.error();
  return Link{{*std::move(socket), *std::move(routes)}};
}

net::Send Link::sender() const {
  return [way = way_](ByteView datagram) {
    for (const net::Route& route : way->candidates) way->socket.send(route, datagram);
  };
}

void Link::receive(const std::function<void(net::Instant, ByteView)>& take) {
  const auto sift = [this, &take](net::Instant arrival, net::Route source, ByteView datagram) {
    // Leaving the local address to the system lets a laptop change networks.
    source.local = any_ip;
    std::vector<net::Route>& candidates = way_->candidates;
    if (std::ranges::find(candidates, source) == candidates.end()) return;
    candidates = {source};
    take(arrival, datagram);
  };
  way_->socket.receive(sift, max_datagrams_per_frame);
}

}  // namespace frogstep::host
