#include "cli/bots/party.hpp"

#include <algorithm>

namespace frogstep::cli {
namespace {

/// For others to take the seats that are still free.
constexpr std::chrono::seconds courtesy_wait{2};

/// The time to play counts from the first tick of play, but a lobby that never starts must not keep the bots for ever.
constexpr std::chrono::seconds longest_free_wait{6};

/// The news that a match has ended can overtake its last snapshot, which the server repeats.
constexpr std::chrono::milliseconds last_snapshot_wait{250};

}  // namespace

BotParty::BotParty(std::list<BotPlayer> players, net::Instant arrival, std::optional<net::Duration> play_time)
    : players_{std::move(players)},
      play_time_{play_time},
      due_at_{arrival},
      leaves_at_{play_time ? arrival + longest_free_wait + *play_time : net::Instant::max()} {}

void BotParty::advance(net::Instant now) {
  if (!due_at_ || now < *due_at_) return;
  for (BotPlayer& player : players_) player.advance(now);
  const bool is_over = !play_time_ && std::ranges::any_of(players_, &BotPlayer::has_seen_its_match_end);
  if (is_over) leaves_at_ = std::min(leaves_at_, now + last_snapshot_wait);
  if (play_time_ && std::ranges::any_of(players_, &BotPlayer::has_played)) {
    leaves_at_ = std::min(leaves_at_, now + *play_time_);
  }
  if (now >= leaves_at_) return leave();

  const bool is_ready = !is_over && may_ready_up(now);
  due_at_.reset();
  for (BotPlayer& player : players_) {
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

}  // namespace frogstep::cli
