#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace frogstep::net {

inline constexpr std::size_t max_datagram_bytes = 1200;

/// IPv6, in network order. IPv4 is mapped into it: `::ffff:a.b.c.d`.
using IpAddress = std::array<std::uint8_t, 16>;

/// Where a datagram came from, and so how a reply gets back.
struct Route {
  IpAddress remote{};
  std::uint16_t port = 0;
  std::uint32_t scope = 0;  ///< The interface, for a link-local address.
  IpAddress local{};        ///< The server's own address that was contacted.

  friend bool operator==(const Route&, const Route&) = default;
};

}  // namespace frogstep::net
