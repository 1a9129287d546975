#include "net/server/timetable.hpp"

#include <algorithm>

namespace frogstep::net {
namespace {

/// 0, 1/2, 1/4, 3/4, 1/8 and so on of a tick: however many shifts are open, they lie far apart.
Duration offset_of_shift(std::ptrdiff_t index) {
  Duration offset{};
  for (Duration part = tick_period / 2; index != 0; index /= 2, part /= 2) offset += part * (index % 2);
  return offset;
}

}  // namespace

void Timetable::add(HostedRoom& room, Instant now) {
  const auto room_count = [](const Shift& shift) { return shift.rooms.size(); };
  auto* shift = std::ranges::find_if(shifts_, [&](const Shift& each) { return room_count(each) < rooms_per_shift; });
  if (shift == shifts_.end()) shift = std::ranges::min_element(shifts_, {}, room_count);
  if (shift->rooms.empty()) {
    shift->deadline = now - now.time_since_epoch() % tick_period + offset_of_shift(shift - shifts_.begin());
    if (shift->deadline < now) shift->deadline += tick_period;
  }
  shift->rooms.push_back(&room);
}

void Timetable::remove(HostedRoom& room) {
  for (Shift& shift : shifts_) std::erase(shift.rooms, &room);
}

std::optional<Instant> Timetable::next_deadline() const {
  std::optional<Instant> next;
  for (const Shift& shift : shifts_) {
    if (!shift.rooms.empty()) next = std::min(next.value_or(shift.deadline), shift.deadline);
  }
  return next;
}

Timetable::Shift* Timetable::due(Instant now, int catch_up_ticks) {
  const std::optional<Instant> next = next_deadline();
  if (!next || *next > now) return nullptr;
  Shift& shift =
      *std::ranges::find_if(shifts_, [&](const Shift& each) { return !each.rooms.empty() && each.deadline == next; });
  const std::int64_t missed_ticks = (now - shift.deadline) / tick_period;
  shift.deadline += std::max<std::int64_t>(missed_ticks - catch_up_ticks, 0) * tick_period;
  return &shift;
}

}  // namespace frogstep::net
