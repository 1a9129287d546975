#include "sim/coins.hpp"

#include "sim/contest.hpp"
#include "sim/items.hpp"

namespace frogstep::sim {
namespace {

constexpr Fixed coin_hop_speed = Fixed::whole(2);

Item new_coin(Random& random, const Setup& setup) {
  const Arena& arena = setup.arena;
  const int spots = static_cast<int>(arena.coin_spots.size());
  Item coin = item_at(spots > 0 ? arena.coin_spots[random.below(spots)] : *arena.goat_spawn, arena.terrain);
  // With one place for them all, they scatter from it.
  if (spots == 0) coin.vx = Fixed{random.between(-coin_hop_speed.raw, coin_hop_speed.raw)};
  coin.vy = -coin_hop_speed;
  coin.life_ticks = timer(setup.tuning.coin_life_ticks);
  return coin;
}

bool collect(const Item& coin, Actors& actors) {
  const std::optional<Seat> winner = contest_for(coin, actors).winner();
  if (!winner) return false;
  Actor& actor = actors[winner->index];
  actor.body.add_score(actor.tuning.coin_points);
  actor.report({.kind = EventKind::Coin, .amount = static_cast<std::int16_t>(actor.tuning.coin_points)});
  return true;
}

}  // namespace

void play_coins(State& state, const Setup& setup, const Solids& solids, Actors& actors) {
  GoatGame& game = state.goat;
  for (Item& coin : game.coins) {
    if (coin.life_ticks == 0) continue;
    if (--coin.life_ticks == 0 || !move_item(coin, solids, setup) || collect(coin, actors)) coin = {};
  }

  const bool coins_appear = setup.tuning.coin_interval_ticks > 0 && setup.tuning.coin_life_ticks > 0;
  count_down(game.next_coin_ticks);
  if (!coins_appear || game.next_coin_ticks > 0) return;
  game.next_coin_ticks = timer(setup.tuning.coin_interval_ticks);
  auto* const unused = std::ranges::find(game.coins, 0, &Item::life_ticks);
  if (unused != game.coins.end()) *unused = new_coin(state.random, setup);
}

}  // namespace frogstep::sim
