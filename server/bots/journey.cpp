#include "bots/journey.hpp"

#include <algorithm>

#include "bots/ground.hpp"

namespace frogstep::bots {
namespace {

/// Keeps the cheapest hints, in order.
void insert_hint(Hints& hints, const Hint& hint) {
  if (hints.size() < max_hints) {
    hints.add(hint);
  } else if (hint.cost_ticks < hints[max_hints - 1].cost_ticks) {
    hints[max_hints - 1] = hint;
  }
  for (int i = hints.size() - 1; i > 0 && hints[i].cost_ticks < hints[i - 1].cost_ticks; --i) {
    std::swap(hints[i], hints[i - 1]);
  }
}

}  // namespace

int Journey::cost_to_go(const sim::State& state) const {
  const sim::Player& body = state.players[seat_];
  const std::optional<PlaceId> place = place_of(body);
  const std::optional<int> cost = place ? map_.cost(*place) : std::nullopt;
  return cost ? *cost : map_.wish().cost_of_stopping(position_of(body));
}

int Journey::risk(const sim::State& state) const {
  constexpr int ticks_per_toll = 16;
  return map_.wish().flees ? map_.wish().toll(position_of(state.players[seat_])) / ticks_per_toll : 0;
}

Hints Journey::hints(const sim::State& state) const {
  Hints hints;
  const std::optional<PlaceId> place = place_of(state.players[seat_]);
  if (!place) return hints;
  for (const Link& link : atlas_->chart().exits(*place)) {
    const std::optional<int> cost = map_.cost(link.to);
    if (cost && (!map_.wish().flees || !link.dashes)) {
      insert_hint(hints, {atlas_->moves()[link.move],
                          *cost + link.cost_ticks + map_.wish().toll(atlas_->chart()[link.to].position)});
    }
  }
  return hints;
}

std::optional<PlaceId> Journey::place_of(const sim::Player& body) const {
  return body.grounded ? atlas_->chart().find(atlas_->setup().arena.terrain, position_of(body)) : std::nullopt;
}

}  // namespace frogstep::bots
