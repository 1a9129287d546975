#include <stdexcept>
#include <vector>

#include <benchmark/benchmark.h>

#include "arena/load.hpp"
#include "bench/box2d_scene.hpp"
#include "bots/bot.hpp"
#include "codec/hash.hpp"
#include "sim/step.hpp"

namespace frogstep::bench {
namespace {

using namespace sim;

/// A minute of play: too long for the branch predictor to learn by heart.
constexpr int match_ticks = 60 * ticks_per_second;

/// Inputs are made beforehand, so that the bots' thinking is not timed.
struct Match {
  Setup setup;
  std::vector<Inputs> inputs;

  State start() const { return first_state(setup, 0, {true, true, true, true}); }
};

Match played_by_bots(const std::string& arena_name) {
  const auto baked = arena::load(arena_name, {.seat_count = max_seats});
  if (!baked) throw std::runtime_error{baked.error().message};
  Match match{baked->setup};
  const auto atlas = bots::make_atlas(match.setup);
  std::vector<bots::Bot> players;
  players.reserve(max_seats);
  for (const Seat seat : all_seats) players.emplace_back(atlas, seat, bots::Skill::Hard, 0);
  for (State state = match.start(); !state.finished && state.tick < Tick{match_ticks};) {
    Inputs& inputs = match.inputs.emplace_back();
    for (const Seat seat : all_seats) inputs[seat] = players[seat.index].decide(state);
    step(state, match.setup, inputs);
  }
  return match;
}

/// Copies of the arena fill the largest grid, and the same match is played in the bottom left one.
Match in_largest_arena(Match match) {
  Arena& arena = match.setup.arena;
  const Terrain small = arena.terrain;
  arena.terrain = {max_grid_tiles, max_grid_tiles, small.palette};
  for (int row = 0; row < max_grid_tiles; ++row) {
    const int small_row = small.rows - 1 - (max_grid_tiles - 1 - row) % small.rows;
    for (int column = 0; column < max_grid_tiles; ++column) {
      arena.terrain.cells.push_back(small.cells[small_row * small.columns + column % small.columns]);
    }
  }
  const Point offset{0, arena.terrain.height_px() - small.height_px()};
  for (Point& spawn : arena.spawns) spawn += offset;
  for (Mover& mover : arena.movers) {
    MoverPlan plan = mover.plan();
    for (Point& point : plan.path) point += offset;
    mover = Mover{plan};
  }
  return match;
}

/// Each mover eight times over, in step with itself, so that the match stays the same.
Match with_most_movers(Match match) {
  std::vector<Mover>& movers = match.setup.arena.movers;
  for (std::size_t i = 0; movers.size() < max_movers; ++i) movers.push_back(Mover{movers[i]});
  return match;
}

/// One iteration is one tick and its hash.
void tick(benchmark::State& timer, const Match& match) {
  State state = match.start();
  for ([[maybe_unused]] const auto iteration : timer) {
    if (state.tick.count == match.inputs.size()) state = match.start();
    step(state, match.setup, match.inputs[state.tick.count]);
    benchmark::DoNotOptimize(codec::hash_state(state, match.setup.rules));
  }
}

void box2d_tick(benchmark::State& timer, const Match& match) {
  Box2dScene scene{match.setup};
  Tick now;
  for ([[maybe_unused]] const auto iteration : timer) {
    scene.step(now, match.inputs[now.count % match.inputs.size()]);
    ++now;
  }
}

BENCHMARK_CAPTURE(box2d_tick, sandbox, played_by_bots("sandbox"));
BENCHMARK_CAPTURE(tick, sandbox, played_by_bots("sandbox"));
BENCHMARK_CAPTURE(tick, sandbox_1024x1024, in_largest_arena(played_by_bots("sandbox")));
BENCHMARK_CAPTURE(tick, sandbox_64_movers, with_most_movers(played_by_bots("sandbox")));
BENCHMARK_CAPTURE(tick, goat, played_by_bots("temple"));
BENCHMARK_CAPTURE(tick, pull, played_by_bots("well"));

}  // namespace
}  // namespace frogstep::bench
