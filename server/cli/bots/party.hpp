#pragma once

#include <list>
#include <optional>

#include "cli/bots/player.hpp"

namespace frogstep::cli {

/// The bots of one room, who ready up together.
class BotParty {
 public:
  /// With no `play_time`, they leave after one match. Otherwise they ask for rematches until it is up.
  BotParty(std::list<BotPlayer> players, net::Instant arrival, std::optional<net::Duration> play_time);

  void advance(net::Instant now);
  /// None once they have all gone.
  std::optional<net::Instant> next_deadline() const { return due_at_; }
  void leave();

  const std::list<BotPlayer>& players() const { return players_; }

 private:
  bool may_ready_up(net::Instant now);

  std::list<BotPlayer> players_;
  std::optional<net::Duration> play_time_;
  std::optional<net::Instant> due_at_;
  std::optional<net::Instant> seated_at_;
  net::Instant leaves_at_;
};

}  // namespace frogstep::cli
