#include "sim/footing.hpp"

namespace frogstep::sim {
namespace {

int foot_column(Box body, Side foot) { return foot == Side::Left ? body.x : body.right() - 1; }

/// Whether the ground that the body stands on runs down to below a foot in steps that it can walk.
bool slope_leads_to(const Actor& actor, Box body, Side foot) {
  std::optional<int> depth_px;
  Point start{foot_column(body, opposite(foot)), body.bottom()};
  for (int column = 0; column < body.width; ++column, start.x += sign(foot)) {
    depth_px = actor.around.cast(start, Direction::Down, depth_px ? *depth_px + actor.tuning.step_px + 1 : 1);
  }
  return depth_px.has_value();
}

bool is_over_ground(const Actor& actor, Box body, Side foot) {
  return actor.around.cast({foot_column(body, foot), body.bottom()}, Direction::Down, actor.tuning.foot_ray_px) ||
         slope_leads_to(actor, body, foot);
}

}  // namespace

bool skids_into_danger(const Actor& actor, Stride stride) {
  const Box start = actor.body.box();
  const Box crest = start.moved({0, -stride.rise_px});
  const Box end = stride.end_from(start);
  return actor.around.has_spikes_in(start.joined(crest)) ||
         actor.around.has_spikes_in(crest.moved({sign(stride.side), 0}).joined(end)) || !actor.around.supports(end) ||
         !is_over_ground(actor, end, stride.side);
}

void find_footing(Actor& actor) {
  Player& body = actor.body;
  const bool was_grounded = body.grounded;
  const bool on_level_floor = !body.rising() && actor.around.has_level_floor(body.box());
  body.grounded = on_level_floor || actor.on_ground();
  body.balancing = body.grounded && !on_level_floor &&
                   !(is_over_ground(actor, body.box(), Side::Left) && is_over_ground(actor, body.box(), Side::Right));
  if (body.grounded) {
    body.coyote_ticks = timer(actor.tuning.coyote_ticks);
    body.air_jumps = static_cast<std::int16_t>(actor.tuning.air_jumps);
  } else if (!was_grounded) {
    count_down(body.coyote_ticks);
  }
}

}  // namespace frogstep::sim
