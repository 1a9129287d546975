#include "sim/solids.hpp"

#include "sim/piece.hpp"
#include "sim/stack.hpp"

namespace frogstep::sim {

Solids solids_of(const State& state, const Setup& setup) {
  Solids solids;
  for (const Mover& mover : setup.arena.movers) solids.add(mover.solid_at(state.tick));
  if (setup.rules.mode == Mode::Pull) {
    if (state.pull.piece.falling) solids.add(piece_solid(state.pull, *setup.arena.well, setup.tuning));
    add_stack_solids(state.pull, *setup.arena.well, setup.tuning, solids);
  }
  for (Solid& solid : solids) solid.sweep = solid.bounds.swept(solid.travel);
  return solids;
}

}  // namespace frogstep::sim
