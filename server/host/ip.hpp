#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include <netinet/in.h>

#include "host/address.hpp"
#include "net/route.hpp"

// The protocol's addresses, to and from text and the system's.

namespace frogstep::host {

/// `::`, which also stands for every IPv4 address.
inline constexpr net::IpAddress any_ip{};

using Ipv4Address = std::array<std::uint8_t, 4>;

constexpr net::IpAddress mapped(Ipv4Address ip) {
  return {0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xff, 0xff, ip[0], ip[1], ip[2], ip[3]};
}
constexpr Ipv4Address unmapped(const net::IpAddress& ip) { return {ip[12], ip[13], ip[14], ip[15]}; }

inline constexpr net::IpAddress any_ipv4 = mapped({});

bool is_ipv4(const net::IpAddress& ip);
/// `::` or `0.0.0.0`.
bool is_wildcard(const net::IpAddress& ip);

/// A number, with or without brackets, or `localhost`.
Result<net::IpAddress> parse_ip(std::string_view text);
std::string to_text(const net::IpAddress& ip);

/// The address by which this machine reaches one of its own sockets that is bound to `bound`.
net::IpAddress from_this_machine(const net::IpAddress& bound);
/// The address by which others probably reach it: that of the first interface that leads anywhere.
net::IpAddress from_other_machines(const net::IpAddress& bound);

/// Every route to the address, the best first. For a name, it waits for the resolver.
Result<std::vector<net::Route>> resolve(const Address& address);

/// A `sockaddr` of either family.
struct SocketAddress {
  sockaddr_in6 storage{};  ///< The larger of the two.
  socklen_t size = sizeof storage;

  /// The remote end of `route`, for a socket of that `family`.
  static SocketAddress of(const net::Route& route, int family);
  sockaddr* get() { return reinterpret_cast<sockaddr*>(&storage); }
};

/// The route whose remote end is `address`.
net::Route route_to(const sockaddr& address);

}  // namespace frogstep::host
