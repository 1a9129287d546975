// The least that a room's tick can cost: a loop that only receives, opens, seals and sends its datagrams.
// `run` gives it the server's own sizes, rhythm and cores.
#include <algorithm>
#include <ctime>
#include <functional>
#include <iostream>
#include <stdexcept>
#include <thread>
#include <vector>

#include <sched.h>
#include <sodium.h>

#include "host/ip.hpp"
#include "host/udp_socket.hpp"
#include "net/datagram.hpp"
#include "sim/seat.hpp"

namespace frogstep::load {
namespace {

constexpr net::Route any_free_port{host::mapped({127, 0, 0, 1})};
constexpr std::array<std::uint8_t, crypto_aead_chacha20poly1305_ietf_KEYBYTES> key{};
constexpr std::array<std::uint8_t, crypto_aead_chacha20poly1305_ietf_NPUBBYTES> nonce{};

using Buffer = std::array<std::uint8_t, net::max_datagram_bytes>;

struct Plan {
  int rooms;
  int seconds;
  int turns_per_tick;
  std::size_t bytes_up;
  std::size_t bytes_down;
  int server_core;
  int client_core;
};

/// A socket, and its address for others to send to.
struct Peer {
  host::Descriptor socket{::socket(AF_INET, SOCK_DGRAM | SOCK_NONBLOCK, 0)};
  host::SocketAddress address;

  Peer() : address{host::SocketAddress::of(any_free_port, AF_INET)} {
    if (bind(socket.get(), address.get(), address.size) != 0) throw std::runtime_error{"cannot open a socket"};
    getsockname(socket.get(), address.get(), &address.size);
  }

  void send(Peer& to, const Buffer& datagram, std::size_t size) const {
    sendto(socket.get(), datagram.data(), size, 0, to.address.get(), to.address.size);
  }

  ssize_t receive(Buffer& datagram) const {
    host::SocketAddress source;
    return recvfrom(socket.get(), datagram.data(), datagram.size(), 0, source.get(), &source.size);
  }
};

void seal(Buffer& datagram, std::size_t size) {
  std::uint8_t* body = datagram.data() + net::header_bytes;
  crypto_aead_chacha20poly1305_ietf_encrypt(body, nullptr, body, size - net::header_bytes - net::tag_bytes,
                                            datagram.data(), net::header_bytes, nullptr, nonce.data(), key.data());
}

bool open(Buffer& datagram, std::size_t size) {
  std::uint8_t* body = datagram.data() + net::header_bytes;
  return crypto_aead_chacha20poly1305_ietf_decrypt(body, nullptr, nullptr, body, size - net::header_bytes,
                                                   datagram.data(), net::header_bytes, nonce.data(), key.data()) == 0;
}

void move_to_core(int core) {
  cpu_set_t cores;
  CPU_ZERO(&cores);
  CPU_SET(core, &cores);
  sched_setaffinity(0, sizeof cores, &cores);
}

double thread_cpu_us() {
  timespec used{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
  return static_cast<double>(used.tv_sec) * 1e6 + static_cast<double>(used.tv_nsec) / 1e3;
}

/// Wakes for each turn of each tick, and calls `turn` with that turn's share of the clients.
void keep_time(const Plan& plan, net::Instant start, std::span<Peer> clients,
               const std::function<void(std::span<Peer>)>& turn) {
  for (int count = 0; count < plan.seconds * sim::ticks_per_second * plan.turns_per_tick; ++count) {
    std::this_thread::sleep_until(start + net::tick_period * count / plan.turns_per_tick);
    const std::size_t share = count % plan.turns_per_tick;
    const std::size_t first = clients.size() * share / plan.turns_per_tick;
    turn(clients.subspan(first, clients.size() * (share + 1) / plan.turns_per_tick - first));
  }
}

void play_clients(const Plan& plan, net::Instant start, std::span<Peer> clients, Peer& server) {
  move_to_core(plan.client_core);
  Buffer input{};
  seal(input, plan.bytes_up);
  Buffer snapshot;
  keep_time(plan, start, clients, [&](std::span<Peer> due) {
    for (const Peer& client : due) {
      client.receive(snapshot);
      client.send(server, input, plan.bytes_up);
    }
  });
}

void measure(const Plan& plan) {
  Peer server;
  const int buffer_bytes = 4 << 20;
  setsockopt(server.socket.get(), SOL_SOCKET, SO_RCVBUF, &buffer_bytes, sizeof buffer_bytes);
  std::vector<Peer> clients(std::size_t{sim::max_seats} * plan.rooms);
  const net::Instant start = std::chrono::steady_clock::now() + net::tick_period;
  const std::jthread other_end{[&] { play_clients(plan, start, clients, server); }};

  move_to_core(plan.server_core);
  Buffer datagram{};
  std::int64_t opened = 0;
  const double cpu_before_us = thread_cpu_us();
  keep_time(plan, start, clients, [&](std::span<Peer> due) {
    for (ssize_t size = 0; (size = server.receive(datagram)) > 0;) opened += open(datagram, size) ? 1 : 0;
    for (Peer& client : due) {
      seal(datagram, plan.bytes_down);
      server.send(client, datagram, plan.bytes_down);
    }
  });
  const double room_ticks = 1.0 * plan.rooms * plan.seconds * sim::ticks_per_second;
  std::cout << R"({"us_per_room_tick":)" << (thread_cpu_us() - cpu_before_us) / room_ticks
            << R"(,"opened_per_room_tick":)" << static_cast<double>(opened) / room_ticks << "}\n";
}

std::size_t datagram_size(const char* text) {
  return std::clamp<std::size_t>(std::stoul(text), net::header_bytes + net::tag_bytes, net::max_datagram_bytes);
}

}  // namespace
}  // namespace frogstep::load

int main(int argc, char** argv) try {
  using frogstep::load::datagram_size;
  if (argc != 8) throw std::runtime_error{"give ROOMS SECONDS TURNS_PER_TICK BYTES_UP BYTES_DOWN CORE CLIENT_CORE"};
  if (sodium_init() < 0) throw std::runtime_error{"libsodium did not start"};
  frogstep::host::raise_descriptor_limit();
  frogstep::load::measure({std::stoi(argv[1]), std::stoi(argv[2]), std::stoi(argv[3]), datagram_size(argv[4]),
                           datagram_size(argv[5]), std::stoi(argv[6]), std::stoi(argv[7])});
} catch (const std::exception& error) {
  std::cerr << "load_floor: " << error.what() << '\n';
  return 2;
}
