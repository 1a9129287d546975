#include "play/session.hpp"

#include <ctime>
#include <future>
#include <thread>

#include "net/couch.hpp"

namespace frogstep::client {
namespace {

class CouchSession final : public Session {
 public:
  CouchSession(room::Stages stages, const room::Settings& settings, net::ClientConfig config)
      : couch_{std::move(stages), settings, std::move(config), net::fresh_seed(), std::time(nullptr)} {}

  net::Client& client() override { return couch_.client(); }
  net::Instant now() const override { return couch_.now(); }

  /// After a stall the game goes on from where it was, so that nobody dies unseen.
  void advance(double seconds) override {
    couch_.advance(std::chrono::duration_cast<net::Duration>(std::chrono::duration<double>{std::min(seconds, 0.1)}));
  }

 private:
  net::Couch couch_;
};

/// Unlike that of `std::async`, this future can be dropped without waiting.
std::future<Result<host::Link>> open_in_background(LinkOpener open, const host::Address& address) {
  std::packaged_task<Result<host::Link>(const host::Address&)> task{std::move(open)};
  auto link = task.get_future();
  std::thread{std::move(task), address}.detach();
  return link;
}

class OnlineSession final : public Session {
 public:
  OnlineSession(std::future<Result<host::Link>> opening, net::ClientConfig config)
      : opening_{std::move(opening)},
        client_{std::move(config), net::fresh_seed(), [this](ByteView datagram) { send_(datagram); }} {}
  ~OnlineSession() override { client_.leave(); }

  net::Client& client() override { return client_; }
  net::Instant now() const override { return now_; }
  std::optional<Error> fault() const override { return fault_; }

  /// The client stands still until there is a link, so that a slow resolver costs none of its patience.
  void advance(double /*seconds*/) override {
    if (opening_.valid() && opening_.wait_for(net::Duration{}) == std::future_status::ready) take(opening_.get());
    if (!link_) return;
    link_->deliver_to(client_);
    now_ = std::chrono::steady_clock::now();
    client_.advance(now_);
  }

 private:
  void take(Result<host::Link> opened) {
    if (opened) {
      link_ = *std::move(opened);
      send_ = link_->sender();
    } else {
      fault_ = opened.error();
    }
  }

  std::future<Result<host::Link>> opening_;
  std::optional<host::Link> link_;
  std::optional<Error> fault_;
  net::Send send_ = [](ByteView) {};
  net::Client client_;
  net::Instant now_;
};

}  // namespace

std::unique_ptr<Session> couch_session(room::Stages stages, const room::Settings& settings, net::ClientConfig config) {
  return std::make_unique<CouchSession>(std::move(stages), settings, std::move(config));
}

std::unique_ptr<Session> online_session(const host::Address& address, net::ClientConfig config, LinkOpener open) {
  config.room = address.room.value_or(config.room);
  config.server_key = address.key;
  return std::make_unique<OnlineSession>(open_in_background(std::move(open), address), std::move(config));
}

}  // namespace frogstep::client
