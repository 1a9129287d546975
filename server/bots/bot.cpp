#include "bots/bot.hpp"

namespace frogstep::bots {

class Atlas {
 public:
  sim::Setup setup;
};

std::shared_ptr<Atlas> make_atlas(const sim::Setup& setup) { return std::make_shared<Atlas>(setup); }

class Bot::Mind {
 public:
  std::shared_ptr<Atlas> atlas;
  sim::Seat seat;
  Skill skill;
  sim::Random random;
};

Bot::Bot(std::shared_ptr<Atlas> atlas, sim::Seat seat, Skill skill, std::uint64_t seed)
    : mind_{new Mind{std::move(atlas), seat, skill, {seed * sim::max_seats + seat.index}}} {}
Bot::~Bot() = default;
Bot::Bot(Bot&&) noexcept = default;
Bot& Bot::operator=(Bot&&) noexcept = default;

sim::Input Bot::decide(const sim::State& state) {
  const sim::Player& me = state.players[mind_->seat];
  const bool chasing = mind_->atlas->setup.rules.mode == sim::Mode::Goat && state.goat.carrier != mind_->seat;
  const int way = chasing ? state.goat.body.x - me.x : static_cast<int>(state.tick.count % 120) - 60;
  return {.present = true,
          .x = static_cast<std::int8_t>(sim::sign(sim::side_of(way)) * sim::full_stick),
          .jump = mind_->random.below(12) == 0 ? !me.jump_held : me.jump_held,
          .action = mind_->random.below(40) == 0};
}

}  // namespace frogstep::bots
