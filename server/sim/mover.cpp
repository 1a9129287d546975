#include "sim/mover.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace frogstep::sim {
namespace {

/// One axis's part of `distance`, a raw fixed-point length along the leg's longer axis.
std::int64_t share_of(std::int64_t distance, int span_px, int length_px) {
  // Most legs are level or upright, and need no division.
  if (span_px == 0) return 0;
  if (std::abs(span_px) == length_px) return span_px < 0 ? -distance : distance;
  return distance * span_px / length_px;
}

}  // namespace

Mover::Mover(MoverPlan plan) : plan_{std::move(plan)} {
  const std::span<const Point> path = plan_.path;
  for (std::size_t i = 1; i < path.size(); ++i) add_leg(path[i - 1], path[i]);
  if (plan_.repeat == Repeat::Loop && path.size() > 1) add_leg(path.back(), path.front());
  if (plan_.repeat == Repeat::PingPong) {
    for (std::size_t i = path.size() - 1; i > 0; --i) add_leg(path[i], path[i - 1]);
  }
}

void Mover::add_leg(Point from, Point to) {
  const Point span = to - from;
  const int length_px = std::max(std::abs(span.x), std::abs(span.y));
  legs_[leg_count_++] = {from, span, length_px, period_ticks_};
  // Rounding up drops what is left of the tick on which it arrives.
  const std::int64_t travel_ticks = (std::int64_t{length_px} * Fixed::one + plan_.speed.raw - 1) / plan_.speed.raw;
  period_ticks_ += static_cast<std::uint32_t>(travel_ticks + plan_.wait_ticks);
}

Solid Mover::solid_at(Tick tick) const {
  Solid solid{.bounds = Box::at(plan_.path.front(), plan_.size),
              .cells = plan_.cells,
              .centre_half_px = plan_.centre_half_px,
              .one_way = plan_.one_way};
  if (period_ticks_ == 0 || std::cmp_less(tick.count, plan_.delay_ticks)) return solid;

  const std::uint32_t elapsed = (tick - plan_.delay_ticks).count;
  const std::uint32_t phase = plan_.repeat == Repeat::Once ? std::min(elapsed, period_ticks_) : elapsed % period_ticks_;
  const Leg& leg =
      *std::prev(std::ranges::upper_bound(std::span{legs_}.first(leg_count_), phase, {}, &Leg::start_tick));

  const auto distance_after = [&](std::int64_t ticks) {
    return std::min(ticks * plan_.speed.raw, std::int64_t{leg.length_px} * Fixed::one);
  };
  const auto offset_at = [&](std::int64_t distance) {
    return Point{static_cast<int>(share_of(distance, leg.span.x, leg.length_px) / Fixed::one),
                 static_cast<int>(share_of(distance, leg.span.y, leg.length_px) / Fixed::one)};
  };
  const std::int64_t now = distance_after(phase - leg.start_tick);
  const std::int64_t next = distance_after(phase - leg.start_tick + 1);
  solid.bounds = Box::at(leg.from + offset_at(now), plan_.size);
  solid.travel = offset_at(next) - offset_at(now);
  solid.velocity = {Fixed{static_cast<std::int32_t>(share_of(next - now, leg.span.x, leg.length_px))},
                    Fixed{static_cast<std::int32_t>(share_of(next - now, leg.span.y, leg.length_px))}};
  return solid;
}

}  // namespace frogstep::sim
