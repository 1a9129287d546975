#include "play/session.hpp"

#include <ctime>

#include "host/link.hpp"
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

class OnlineSession final : public Session {
 public:
  OnlineSession(host::Link link, net::ClientConfig config)
      : link_{std::move(link)}, client_{std::move(config), net::fresh_seed(), link_.sender()} {}
  ~OnlineSession() override { client_.leave(); }

  net::Client& client() override { return client_; }
  net::Instant now() const override { return now_; }

  void advance(double /*seconds*/) override {
    link_.deliver_to(client_);
    now_ = std::chrono::steady_clock::now();
    client_.advance(now_);
  }

 private:
  host::Link link_;
  net::Client client_;
  net::Instant now_;
};

}  // namespace

std::unique_ptr<Session> couch_session(room::Stages stages, const room::Settings& settings, net::ClientConfig config) {
  return std::make_unique<CouchSession>(std::move(stages), settings, std::move(config));
}

Result<std::unique_ptr<Session>> online_session(const host::Address& address, net::ClientConfig config) {
  auto link = host::Link::open(address);
  if (!link) return link.error();
  config.room = address.room.value_or(config.room);
  config.server_key = address.key;
  return std::unique_ptr<Session>{std::make_unique<OnlineSession>(*std::move(link), std::move(config))};
}

}  // namespace frogstep::client
