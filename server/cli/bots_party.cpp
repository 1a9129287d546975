#include "cli/bots_party.hpp"

#include <algorithm>

namespace frogstep::cli {
namespace {

/// For others to take the seats that are still free.
constexpr std::chrono::seconds courtesy_wait{2};

/// The time to play counts from the first tick of play, but a lobby that never starts must not keep the bots for ever.
constexpr std::chrono::seconds longest_free_wait{6};

}  // namespace

BotParty::BotParty(std::list<BotPlayer> players, net::Instant arrival, std::optional<net::Duration> play_time)
    : players_{std::move(players)},
      play_time_{play_time},
      due_at_{arrival},
      clock_starts_at_{arrival + longest_free_wait} {}

void BotParty::advance(net::Instant now) {
  if (!due_at_ || now < *due_at_) return;
  for (BotPlayer& player : players_) player.advance(now);
  if (is_time_up(now)) return leave();

  const bool is_ready = may_ready_up(now);
  due_at_.reset();
  for (BotPlayer& player : players_) {
    if (!play_time_ && player.has_seen_its_match_end()) player.leave();
    if (player.is_gone()) continue;
    if (is_ready) player.ready_up();
    due_at_ = std::min(player.next_deadline(), due_at_.value_or(net::Instant::max()));
  }
}

void BotParty::leave() {
  for (BotPlayer& player : players_) player.leave();
  due_at_.reset();
}

bool BotParty::may_ready_up(net::Instant now) {
  const auto is_settled = [](const BotPlayer& player) { return player.is_seated() || player.is_gone(); };
  if (!seated_at_ && std::ranges::all_of(players_, is_settled)) seated_at_ = now;
  return seated_at_ &&
         (now - *seated_at_ >= courtesy_wait || std::ranges::any_of(players_, &BotPlayer::sees_every_seat_taken));
}

bool BotParty::is_time_up(net::Instant now) {
  if (std::ranges::any_of(players_, &BotPlayer::has_played)) clock_starts_at_ = std::min(clock_starts_at_, now);
  return play_time_ && now >= clock_starts_at_ + *play_time_;
}

}  // namespace frogstep::cli
