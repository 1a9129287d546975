#include "sim/pushing.hpp"

#include <cstdlib>

#include "sim/life.hpp"
#include "sim/stepping.hpp"

namespace frogstep::sim {
namespace {

/// What a body stands on before any solid has moved.
struct Ride {
  const Solid* carrier = nullptr;  ///< The first that moves sideways.
  std::optional<int> sinks_to_y;   ///< Where the fastest that descends would take the body.
};

Ride ride_of(const Actor& actor) {
  Ride ride;
  const Player& body = actor.body;
  if (!body.alive || body.rising()) return ride;
  for (const Solid* solid : actor.around.solids_near(body.box())) {
    if (!solid->is_under(body.box())) continue;
    if (ride.carrier == nullptr && solid->travel.x != 0) ride.carrier = solid;
    if (solid->travel.y > 0) ride.sinks_to_y = std::max(ride.sinks_to_y.value_or(body.y), body.y + solid->travel.y);
  }
  return ride;
}

void crush_if_too_deep(Actor& actor, const Solid& solid, Direction direction) {
  if (!actor.body.alive || !solid.intrudes_on(actor.body.box())) return;
  const int depth_px = solid.depth_in(actor.body.box());
  if (depth_px > actor.tuning.squish_max_px) crush(actor, direction, depth_px);
}

/// Makes a body keep up with a solid that has just moved one pixel sideways. False if it is blocked.
bool keep_up_with(Actor& actor, const Solid& solid, Side side) {
  const Box box = actor.body.box();
  const auto rise_px = rise_to_pass(actor.around.without(solid), box, side, actor.tuning.step_px);
  if (!rise_px || solid.intrudes_on(Stride{side, *rise_px}.end_from(box))) return false;
  take(actor, plan_stride(actor, side, *rise_px));
  return true;
}

void step_sideways(Solid& solid, Side side, Actor& actor, bool carries) {
  const bool squishes = solid.intrudes_on(actor.body.box());
  solid.bounds.x += sign(side);
  if (squishes) {
    crush_if_too_deep(actor, solid, toward(side));
  } else if (solid.intrudes_on(actor.body.box())) {
    if (!keep_up_with(actor, solid, side)) crush(actor, toward(side));
  } else if (carries) {
    keep_up_with(actor, solid, side);
  }
}

void step_up(Solid& solid, Actor& actor) {
  // The body goes first, while it still stands on the solid and can slide along it.
  if (solid.one_way) {
    const bool picks_up = !actor.body.rising() && solid.is_under(actor.body.box());
    if (picks_up && !actor.is_blocked(Direction::Up)) shift(actor, Direction::Up);
  } else if (!solid.overlaps(actor.body.box()) && solid.is_under(actor.body.box())) {
    if (!rise_round_corners(actor)) crush(actor, Direction::Up);
  }
  --solid.bounds.y;
  crush_if_too_deep(actor, solid, Direction::Up);
}

void step_down(Solid& solid, Actor& actor) {
  ++solid.bounds.y;
  if (!solid.intrudes_on(actor.body.box())) return;
  actor.body.jump_hold_ticks = 0;
  if (!actor.is_blocked(Direction::Down)) shift(actor, Direction::Down);
  crush_if_too_deep(actor, solid, Direction::Down);
}

/// Takes a solid through its travel against one body.
void travel_against(Solid& solid, Actor& actor, bool carries) {
  const Point travel = solid.travel;
  for (int left = std::abs(travel.x); left > 0 && actor.body.alive; --left) {
    step_sideways(solid, side_of(travel.x), actor, carries);
  }
  for (int left = -travel.y; left > 0 && actor.body.alive; --left) step_up(solid, actor);
  for (int left = travel.y; left > 0 && actor.body.alive; --left) step_down(solid, actor);
}

void follow_down(Actor& actor, int lowest_y) {
  const auto drop_px = drop_to_ground(actor.around, actor.body.box(), lowest_y - actor.body.y);
  shift(actor, Direction::Down, drop_px.value_or(0));
}

}  // namespace

void move_solids(Solids& solids, Actors& actors) {
  PerSeat<Ride> rides;
  for (const Actor& actor : actors) rides[actor.seat] = ride_of(actor);

  for (Solid& solid : solids) {
    if (solid.travel == Point{}) continue;
    const Box start = solid.bounds;
    const Box end = start.moved(solid.travel);
    const Box swept = start.joined(end);
    // Bodies never stop a solid or each other, so each can meet the whole travel on its own.
    for (Actor& actor : actors) {
      const bool carries = rides[actor.seat].carrier == &solid;
      if (!carries && !swept.overlaps(actor.body.box())) continue;
      solid.bounds = start;
      travel_against(solid, actor, carries);
    }
    solid.bounds = end;
  }

  for (Actor& actor : actors) {
    if (const auto lowest_y = rides[actor.seat].sinks_to_y) follow_down(actor, *lowest_y);
  }
}

}  // namespace frogstep::sim
