#include "host/link.hpp"

#include <algorithm>

#include "host/ip.hpp"

namespace frogstep::host {
namespace {

constexpr std::size_t max_candidates = 4;
constexpr int max_datagrams_per_frame = 512;
/// Making room for a datagram has its cost, and a client seldom finds more than these.
constexpr int datagrams_per_read = 8;

}  // namespace

Result<Link> Link::open(const Address& address) {
  auto routes = resolve(address);
  if (!routes) return routes.error();
  routes->resize(std::min(routes->size(), max_candidates));
  const bool needs_ipv6 = !std::ranges::all_of(*routes, is_ipv4, &net::Route::remote);
  auto socket = UdpSocket::bind(needs_ipv6 ? any_ip : any_ipv4, 0);
  if (!socket) return socket.error();
  return Link{{*std::move(socket), *std::move(routes)}};
}

net::Send Link::sender() const {
  return [way = way_](ByteView datagram) {
    for (const net::Route& route : way->candidates) way->socket.send(route, datagram);
  };
}

void Link::receive(const std::function<void(net::Instant, ByteView)>& take) {
  const UdpSocket::Receiver sift = [this, &take](net::Instant arrival, const net::Route& source, ByteView datagram) {
    std::vector<net::Route>& candidates = way_->candidates;
    if (std::ranges::find(candidates, source) == candidates.end()) return;
    candidates = {source};
    take(arrival, datagram);
  };
  for (int read = 0; read < max_datagrams_per_frame; read += datagrams_per_read) {
    if (way_->socket.receive(sift, datagrams_per_read) < datagrams_per_read) break;
  }
}

}  // namespace frogstep::host
