#include "net/ping.hpp"

#include "net/client/uplink.hpp"

namespace frogstep::net {

class Ping::Core {
 public:
  Core(std::optional<PublicKey> server_key, Duration patience, const Seed& seed, Send send)
      : patience_{patience}, entropy_{seed}, send_{std::move(send)}, uplink_{server_key, entropy_, send_, traffic_} {}

  void receive(Instant now, ByteView datagram) {
    if (outcome_) return;
    Packet unused;
    uplink_.receive(now, datagram, unused);
    if (uplink_.failure()) outcome_ = *uplink_.failure();
    if (!uplink_.is_open()) return;
    uplink_.send(Leave{});
    outcome_ = uplink_.pong();
  }

  void advance(Instant now) {
    if (outcome_) return;
    if (!give_up_at_) give_up_at_ = now + patience_;
    if (now < *give_up_at_) {
      uplink_.advance(now);
    } else {
      outcome_ = failure_for(uplink_.reason_for_no_answer());
    }
  }

  Instant next_deadline() const { return std::min(uplink_.next_hello(), give_up_at_.value_or(Instant::max())); }
  const std::optional<Result<Pong, Failure>>& outcome() const { return outcome_; }

 private:
  Duration patience_;
  Entropy entropy_;
  Send send_;
  Traffic traffic_;
  Uplink uplink_;
  std::optional<Instant> give_up_at_;
  std::optional<Result<Pong, Failure>> outcome_;
};

Ping::Ping(std::optional<PublicKey> server_key, Duration patience, const Seed& seed, Send send)
    : core_{std::make_unique<Core>(server_key, patience, seed, std::move(send))} {}
Ping::~Ping() = default;

void Ping::receive(Instant now, ByteView datagram) { core_->receive(now, datagram); }
void Ping::advance(Instant now) { core_->advance(now); }
Instant Ping::next_deadline() const { return core_->next_deadline(); }
const std::optional<Result<Pong, Failure>>& Ping::outcome() const { return core_->outcome(); }

}  // namespace frogstep::net
