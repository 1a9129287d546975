#include "host/ip.hpp"

#include <algorithm>
#include <bit>
#include <cstring>
#include <memory>

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>

#include "arena/words.hpp"

namespace frogstep::host {
namespace {

constexpr net::IpAddress ipv4_loopback = mapped({127, 0, 0, 1});

template <class OfOneFamily>
SocketAddress holding(const OfOneFamily& specific) {
  SocketAddress address{.size = sizeof specific};
  std::memcpy(&address.storage, &specific, sizeof specific);
  return address;
}

}  // namespace

bool is_ipv4(const net::IpAddress& ip) { return ip == mapped(unmapped(ip)); }

bool is_wildcard(const net::IpAddress& ip) { return ip == any_ip || ip == any_ipv4; }

Result<net::IpAddress> parse_ip(std::string_view text) {
  if (arena::same_word(text, "localhost")) return ipv4_loopback;
  const bool has_brackets = text.starts_with('[') && text.ends_with(']');
  const std::string number{has_brackets ? text.substr(1, text.size() - 2) : text};
  if (Ipv4Address ip{}; inet_pton(AF_INET, number.c_str(), ip.data()) == 1) return mapped(ip);
  if (net::IpAddress ip{}; inet_pton(AF_INET6, number.c_str(), ip.data()) == 1) return ip;
  return Error{arena::in_quotes(text) + " is not an IP address, such as 127.0.0.1, 0.0.0.0 or ::"};
}

std::string to_text(const net::IpAddress& ip) {
  std::array<char, INET6_ADDRSTRLEN> text{};
  if (is_ipv4(ip)) return inet_ntop(AF_INET, unmapped(ip).data(), text.data(), text.size());
  return inet_ntop(AF_INET6, ip.data(), text.data(), text.size());
}

net::IpAddress from_this_machine(const net::IpAddress& bound) { return is_wildcard(bound) ? ipv4_loopback : bound; }

net::IpAddress from_other_machines(const net::IpAddress& bound) {
  ifaddrs* first = nullptr;
  if (!is_wildcard(bound) || getifaddrs(&first) != 0) return from_this_machine(bound);
  const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner{first, freeifaddrs};
  for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
    const bool leads_out = (entry->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING;
    if (leads_out && entry->ifa_addr != nullptr && entry->ifa_addr->sa_family == AF_INET) {
      return route_to(*entry->ifa_addr).remote;
    }
  }
  return ipv4_loopback;
}

Result<std::vector<net::Route>> resolve(const Address& address) {
  const addrinfo hints{.ai_flags = AI_NUMERICSERV, .ai_socktype = SOCK_DGRAM};
  addrinfo* first = nullptr;
  if (const int error = getaddrinfo(address.host.c_str(), std::to_string(address.port).c_str(), &hints, &first)) {
    return Error{"cannot find the host " + arena::in_quotes(address.host) + ": " + gai_strerror(error)};
  }
  const std::unique_ptr<addrinfo, void (*)(addrinfo*)> owner{first, freeaddrinfo};
  std::vector<net::Route> routes;
  for (const addrinfo* entry = first; entry != nullptr; entry = entry->ai_next) {
    net::Route route = route_to(*entry->ai_addr);
    route.remote = from_this_machine(route.remote);
    if (std::ranges::find(routes, route) == routes.end()) routes.push_back(route);
  }
  return routes;
}

SocketAddress SocketAddress::of(const net::Route& route, int family) {
  if (family == AF_INET) {
    return holding(sockaddr_in{.sin_family = AF_INET,
                               .sin_port = htons(route.port),
                               .sin_addr = std::bit_cast<in_addr>(unmapped(route.remote))});
  }
  return holding(sockaddr_in6{.sin6_family = AF_INET6,
                              .sin6_port = htons(route.port),
                              .sin6_addr = std::bit_cast<in6_addr>(route.remote),
                              .sin6_scope_id = route.scope});
}

net::Route route_to(const sockaddr& address) {
  if (address.sa_family == AF_INET) {
    const auto& v4 = reinterpret_cast<const sockaddr_in&>(address);
    return {.remote = mapped(std::bit_cast<Ipv4Address>(v4.sin_addr)), .port = ntohs(v4.sin_port)};
  }
  const auto& v6 = reinterpret_cast<const sockaddr_in6&>(address);
  return {
      .remote = std::bit_cast<net::IpAddress>(v6.sin6_addr), .port = ntohs(v6.sin6_port), .scope = v6.sin6_scope_id};
}

}  // namespace frogstep::host
