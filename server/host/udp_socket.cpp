#include "host/udp_socket.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include <linux/sock_diag.h>
#include <netinet/in.h>
#include <poll.h>
#include <spdlog/fmt/fmt.h>

#include "host/ip.hpp"

namespace frogstep::host {
namespace {

/// Room for what travels beside a datagram: its local address and its time of arrival.
struct alignas(cmsghdr) Ancillary {
  std::array<char, CMSG_SPACE(sizeof(in6_pktinfo)) + CMSG_SPACE(sizeof(timeval))> bytes{};
};

/// The kernel stamps datagrams by the wall clock, which can leap, so a stamp is trusted only for a short age.
struct BothClocks {
  net::Instant steady = std::chrono::steady_clock::now();
  net::Duration wall = std::chrono::system_clock::now().time_since_epoch();

  net::Instant instant_of(timeval stamp) const {
    const net::Duration age = wall - std::chrono::seconds{stamp.tv_sec} - std::chrono::microseconds{stamp.tv_usec};
    return steady - std::clamp<net::Duration>(age, {}, std::chrono::milliseconds{250});
  }
};

void set_option(const Descriptor& socket, int level, int name, int value) {
  setsockopt(socket.get(), level, name, &value, sizeof value);
}

Descriptor open_socket(int family) {
  Descriptor opened{socket(family, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0)};
  if (!opened) return opened;
  set_option(opened, SOL_SOCKET, SO_TIMESTAMP, 1);
  if (family == AF_INET) {
    set_option(opened, IPPROTO_IP, IP_PKTINFO, 1);
  } else {
    set_option(opened, IPPROTO_IPV6, IPV6_V6ONLY, 0);
    set_option(opened, IPPROTO_IPV6, IPV6_RECVPKTINFO, 1);
  }
  return opened;
}

msghdr message_of(SocketAddress& peer, iovec& payload) {
  return {.msg_name = peer.get(), .msg_namelen = peer.size, .msg_iov = &payload, .msg_iovlen = 1};
}

template <class Value>
void attach(msghdr& message, Ancillary& space, int level, int type, const Value& value) {
  const cmsghdr header{.cmsg_len = CMSG_LEN(sizeof value), .cmsg_level = level, .cmsg_type = type};
  std::memcpy(space.bytes.data(), &header, sizeof header);
  std::memcpy(space.bytes.data() + CMSG_LEN(0), &value, sizeof value);
  message.msg_control = space.bytes.data();
  message.msg_controllen = CMSG_SPACE(sizeof value);
}

template <class Value>
std::optional<Value> attached(msghdr& message, int level, int type) {
  for (cmsghdr* header = CMSG_FIRSTHDR(&message); header != nullptr; header = CMSG_NXTHDR(&message, header)) {
    if (header->cmsg_level != level || header->cmsg_type != type) continue;
    Value value;
    std::memcpy(&value, CMSG_DATA(header), sizeof value);
    return value;
  }
  return std::nullopt;
}

net::IpAddress contacted_address(msghdr& message) {
  if (const auto v6 = attached<in6_pktinfo>(message, IPPROTO_IPV6, IPV6_PKTINFO)) {
    return std::bit_cast<net::IpAddress>(v6->ipi6_addr);
  }
  const auto v4 = attached<in_pktinfo>(message, IPPROTO_IP, IP_PKTINFO);
  return v4 ? mapped(std::bit_cast<Ipv4Address>(v4->ipi_spec_dst)) : any_ip;
}

}  // namespace

Result<UdpSocket> UdpSocket::bind(const net::IpAddress& ip, std::uint16_t port) {
  int family = is_ipv4(ip) ? AF_INET : AF_INET6;
  Descriptor socket = open_socket(family);
  if (!socket && ip == any_ip) {
    family = AF_INET;
    socket = open_socket(family);
  }
  SocketAddress local = SocketAddress::of({.remote = ip, .port = port}, family);
  if (socket && ::bind(socket.get(), local.get(), local.size) == 0) return UdpSocket{std::move(socket), family};
  const std::string cause = last_error().message();
  return Error{fmt::format("cannot open UDP port {}{}: {}", port, ip == any_ip ? "" : " of " + to_text(ip), cause)};
}

bool UdpSocket::send(const net::Route& route, ByteView datagram) const {
  if (family_ == AF_INET && !is_ipv4(route.remote)) return false;
  SocketAddress peer = SocketAddress::of(route, family_);
  iovec payload{const_cast<std::uint8_t*>(datagram.data()), datagram.size()};
  msghdr message = message_of(peer, payload);
  Ancillary space;
  if (route.local != any_ip && family_ == AF_INET) {
    attach(message, space, IPPROTO_IP, IP_PKTINFO,
           in_pktinfo{.ipi_spec_dst = std::bit_cast<in_addr>(unmapped(route.local))});
  } else if (route.local != any_ip) {
    attach(message, space, IPPROTO_IPV6, IPV6_PKTINFO, in6_pktinfo{.ipi6_addr = std::bit_cast<in6_addr>(route.local)});
  }
  return sendmsg(socket_.get(), &message, 0) >= 0;
}

int UdpSocket::receive(const Receiver& receiver, int most) const {
  const BothClocks now;
  std::array<std::uint8_t, net::max_datagram_bytes + 1> buffer;
  for (int count = 0; count < most; ++count) {
    SocketAddress peer;
    iovec payload{buffer.data(), buffer.size()};
    Ancillary space;
    msghdr message = message_of(peer, payload);
    message.msg_control = space.bytes.data();
    message.msg_controllen = space.bytes.size();
    const ssize_t size = recvmsg(socket_.get(), &message, 0);
    if (size < 0) return count;

    net::Route route = route_to(*peer.get());
    route.local = contacted_address(message);
    const auto stamp = attached<timeval>(message, SOL_SOCKET, SCM_TIMESTAMP);
    receiver(stamp ? now.instant_of(*stamp) : now.steady, route, ByteView{buffer}.first(size));
  }
  return most;
}

void UdpSocket::wait_until(net::Instant deadline) const {
  const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - std::chrono::steady_clock::now());
  pollfd readable{.fd = socket_.get(), .events = POLLIN};
  poll(&readable, 1, static_cast<int>(std::clamp<std::int64_t>(left.count(), 0, INT32_MAX)));
}

void UdpSocket::reserve(int bytes) const {
  set_option(socket_, SOL_SOCKET, SO_RCVBUF, bytes);
  set_option(socket_, SOL_SOCKET, SO_SNDBUF, bytes);
}

std::uint64_t UdpSocket::overflows() const {
  std::array<std::uint32_t, SK_MEMINFO_VARS> figures{};
  socklen_t size = sizeof figures;
  getsockopt(socket_.get(), SOL_SOCKET, SO_MEMINFO, figures.data(), &size);
  return figures[SK_MEMINFO_DROPS];
}

std::uint16_t UdpSocket::port() const {
  SocketAddress local;
  getsockname(socket_.get(), local.get(), &local.size);
  return route_to(*local.get()).port;
}

}  // namespace frogstep::host
