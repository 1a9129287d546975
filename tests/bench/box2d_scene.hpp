#pragma once

#include <memory>
#include <vector>

#include "sim/input.hpp"
#include "sim/setup.hpp"

class b2Body;
class b2World;

namespace frogstep::bench {

/// The same arena, movers and players in Box2D, as a yardstick: tiles merged into runs on one static body, kinematic
/// movers, upright boxes that run and jump, and the default solver. One-ways and spikes are left out, in its favour.
class Box2dScene {
 public:
  explicit Box2dScene(const sim::Setup& setup);
  ~Box2dScene();

  void step(sim::Tick tick, const sim::Inputs& inputs);

 private:
  const sim::Setup& setup_;
  std::unique_ptr<b2World> world_;
  std::vector<b2Body*> movers_;
  sim::PerSeat<b2Body*> players_;
  sim::PerSeat<bool> jump_held_;
};

}  // namespace frogstep::bench
