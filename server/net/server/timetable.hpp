#pragma once

#include <array>
#include <optional>
#include <vector>

#include "net/time.hpp"

namespace frogstep::net {

class HostedRoom;

/// After a stall a room runs at most this many ticks at once, and lets the rest go.
inline constexpr int max_catch_up_ticks = 5;

/// When each room ticks. Rooms tick in shifts that are spread over the 60th of a second, so that none waits behind
/// hundreds of others and each has time to spare; and a shift is filled before the next is opened, so that a small
/// server wakes once a tick.
class Timetable {
 public:
  static constexpr int shift_count = 16;
  /// Fewer would cost more wake-ups, and more would make the last one late. Shifts grow past it once all are open.
  static constexpr std::size_t rooms_per_shift = 15;

  struct Shift {
    std::vector<HostedRoom*> rooms;
    Instant deadline;
  };

  void add(HostedRoom& room, Instant now);
  void remove(HostedRoom& room);

  std::optional<Instant> next_deadline() const;

  /// The shift that is most overdue, if any is. Its deadline has been brought to at most `catch_up_ticks` ago; the
  /// caller ticks its rooms, and adds one period.
  Shift* due(Instant now, int catch_up_ticks);

 private:
  std::array<Shift, shift_count> shifts_;
};

}  // namespace frogstep::net
