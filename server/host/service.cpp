#include "host/service.hpp"

#include <csignal>

#include <boost/asio/io_context.hpp>
#include <boost/asio/posix/stream_descriptor.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>

#include "host/outlet.hpp"
#include "net/client.hpp"
#include "net/server/timetable.hpp"

namespace frogstep::host {
namespace {

namespace asio = boost::asio;
using boost::system::error_code;
using std::chrono::steady_clock;

constexpr int socket_buffer_bytes = 4 << 20;

/// Bounded, so that a flood cannot keep the rooms from their ticks; but enough for all that the clients send during a
/// catch-up, or a server that fell behind would never hear them again.
int max_datagrams_per_turn(const net::ServerStats& stats) {
  return 1024 + static_cast<int>(stats.clients) * (net::max_catch_up_ticks + 1);
}

/// This many at once are a good part of the smallest receive buffer, so the next look at the socket comes early.
constexpr int crowd_of_datagrams = 128;
constexpr std::chrono::microseconds crowded_nap{500};

constexpr std::chrono::milliseconds busy_report_interval{250};
constexpr std::chrono::milliseconds idle_report_interval{1000};

}  // namespace

/// Each turn reads the socket, runs the ticks that are due, and sleeps. A wake-up costs more than a room's tick, so
/// while ticks are coming anyway, datagrams wait in the kernel for the next of them.
class Service::Loop {
 public:
  Loop(ServiceConfig config, UdpSocket socket, std::optional<ReplayFolder> folder, Log& log)
      : log_{log},
        max_rooms_{config.game.max_rooms},
        socket_{std::move(socket)},
        outlet_{socket_, log, std::move(folder), std::bind_front(&Loop::supply_replay, this)},
        server_{std::move(config.game), net::fresh_seed(), outlet_},
        invite_{to_text(from_other_machines(config.ip)), socket_.port(), net::ClientConfig{}.room,
                server_.public_key()} {
    socket_.reserve(socket_buffer_bytes);
    if (is_wildcard(config.ip)) socket_.tell_local_addresses();
    if (config.stops_on_signals) catch_signals();
    report(steady_clock::now());
  }
  ~Loop() { ignore_socket(); }

  void run() {
    do_between_turns([] {});
    io_.run();
  }

  void retire() {
    do_between_turns([this] { shut_down(); });
  }

  void stop() {
    do_between_turns([this] {
      shut_down();
      is_stopping_ = true;
    });
  }

  Outlet& outlet() { return outlet_; }
  const StatusBoard& board() const { return board_; }
  const Address& invite() const { return invite_; }

 private:
  void do_between_turns(std::function<void()> deed) {
    asio::post(io_, [this, deed = std::move(deed)] {
      deed();
      turn();
    });
  }

  void catch_signals() {
    signals_.add(SIGTERM);
    signals_.add(SIGINT);
    signals_.async_wait([this](error_code, int) { stop(); });
  }

  void supply_replay(room::RecordingId id, Bytes file) {
    do_between_turns([this, id, bytes = std::move(file)]() mutable { server_.supply_replay(id, std::move(bytes)); });
  }

  void shut_down() {
    if (!std::exchange(takes_joins_, false)) return;
    log_.write({.event = "stopping", .message = "ending every match and telling the players"});
    const net::Instant now = steady_clock::now();
    server_.shut_down(now);
    report(now);
  }

  void turn() {
    ignore_socket();
    const int received = socket_.receive(receiver_, max_datagrams_per_turn(server_.stats()));
    const net::Instant now = steady_clock::now();
    server_.advance(now);
    outlet_.flush();
    if (is_stopping_ && server_.has_shut_down()) return io_.stop();
    if (now >= next_report()) report(now);

    net::Instant wake = std::min(next_report(), server_.next_deadline().value_or(net::Instant::max()));
    if (received >= crowd_of_datagrams) wake = std::min(wake, now + crowded_nap);
    timer_.expires_at(wake);
    timer_.async_wait([this](error_code cancelled) { turn_unless(cancelled); });
    if (wake - now > net::tick_period) watch_socket();
  }

  void turn_unless(error_code cancelled) {
    if (!cancelled) turn();
  }

  /// Asio wakes for every datagram of a socket that it knows, awaited or not, so it is only lent the socket.
  void watch_socket() {
    readable_.assign(socket_.descriptor());
    readable_.async_wait(asio::posix::descriptor_base::wait_read,
                         [this](error_code cancelled) { turn_unless(cancelled); });
  }

  void ignore_socket() {
    if (readable_.is_open()) readable_.release();
  }

  net::Instant next_report() const {
    return reported_at_ + (server_.stats().rooms > 0 ? busy_report_interval : idle_report_interval);
  }

  void report(net::Instant now) {
    outlet_.fill_in(draft_);
    draft_.reported_at = reported_at_ = now;
    draft_.takes_joins = takes_joins_;
    draft_.max_rooms = max_rooms_;
    draft_.game = server_.stats();
    draft_.rooms = server_.rooms(std::move(draft_.rooms));
    draft_ = board_.post(std::move(draft_));
  }

  Log& log_;
  int max_rooms_;
  asio::io_context io_{1};
  asio::steady_timer timer_{io_};
  asio::signal_set signals_{io_};
  asio::posix::stream_descriptor readable_{io_};
  UdpSocket socket_;
  Outlet outlet_;
  net::Server server_;
  UdpSocket::Receiver receiver_ = std::bind_front(&net::Server::receive, &server_);
  Address invite_;
  StatusBoard board_;
  Status draft_;
  net::Instant reported_at_;
  bool takes_joins_ = true;
  bool is_stopping_ = false;
};

Result<std::unique_ptr<Service>> Service::open(ServiceConfig config, Log& log) {
  auto socket = UdpSocket::bind(config.ip, config.port);
  if (!socket) return socket.error();
  std::optional<ReplayFolder> folder;
  if (config.replays) {
    auto opened = ReplayFolder::open(*config.replays);
    if (!opened) return opened.error();
    folder = *std::move(opened);
  }
  auto loop = std::make_unique<Loop>(std::move(config), *std::move(socket), std::move(folder), log);
  return std::unique_ptr<Service>{new Service{std::move(loop)}};
}

Service::Service(std::unique_ptr<Loop> loop) : loop_{std::move(loop)} {}

Service::~Service() = default;

void Service::run() { loop_->run(); }

bool Service::flush_replays(std::chrono::milliseconds patience) { return loop_->outlet().flush_replays(patience); }

void Service::retire() { loop_->retire(); }

void Service::stop() { loop_->stop(); }

const StatusBoard& Service::board() const { return loop_->board(); }

const Address& Service::invite() const { return loop_->invite(); }

}  // namespace frogstep::host
