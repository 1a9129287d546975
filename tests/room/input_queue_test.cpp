#include "room/input_queue.hpp"

#include <string>

#include <gtest/gtest.h>

namespace frogstep::room {
namespace {

Controls jump(std::uint8_t count, bool held = true) { return {{.jump = held}, {.jump = count}}; }

/// Sends the same controls for each tick from `first` to `last`.
void send(InputQueue& queue, std::uint32_t first, std::uint32_t last, Controls controls) {
  for (std::uint32_t tick = first; tick <= last; ++tick) ASSERT_TRUE(queue.receive({tick}, controls));
}

/// One letter for each tick: `J` for jump down, `L` for a late press of it, `>` for the stick, or `.`.
std::string sealed(InputQueue& queue, int ticks) {
  std::string letters;
  for (int i = 0; i < ticks; ++i) {
    const auto [input, note] = queue.seal();
    if (input.jump) {
      letters += note.late ? 'L' : 'J';
    } else {
      letters += input.x > 0 ? '>' : '.';
    }
  }
  return letters;
}

TEST(InputQueue, SealsWhatCameInTimeHoweverOftenItCame) {
  InputQueue queue = InputQueue::from_start();
  for (int copy = 0; copy < 2; ++copy) {
    send(queue, 0, 1, jump(0, false));
    send(queue, 2, 4, jump(1));
    send(queue, 5, 6, jump(1, false));
  }
  EXPECT_EQ(sealed(queue, 6), "..JJJ.");
  EXPECT_FALSE(queue.seal().note.substituted);
  EXPECT_TRUE(queue.seal().note.substituted);
}

TEST(InputQueue, RepeatsWhatWasHeldForTenTicksAndThenGoesNeutral) {
  InputQueue queue = InputQueue::from_start();
  send(queue, 0, 0, {{.x = 127}});
  EXPECT_EQ(sealed(queue, 13), ">>>>>>>>>>>..");
}

TEST(InputQueue, InventsNoPressWhenAHeldButtonComesBack) {
  InputQueue queue = InputQueue::from_start();
  send(queue, 0, 0, jump(1));
  EXPECT_EQ(sealed(queue, 12), "JJJJJJJJJJJ.");
  send(queue, 1, 15, jump(1));
  EXPECT_EQ(sealed(queue, 4), "....");
}

TEST(InputQueue, SealsAPressThatIsSixTicksLateButNotSeven) {
  for (const auto& [late_ticks, expected] : {std::pair{6, "LJJ"}, {7, "..."}}) {
    InputQueue queue = InputQueue::from_start();
    sealed(queue, late_ticks);
    send(queue, 0, 10, jump(1));
    EXPECT_EQ(sealed(queue, 3), expected);
  }
}

TEST(InputQueue, KeepsTwoLateTapsApart) {
  InputQueue queue = InputQueue::from_start();
  sealed(queue, 4);
  send(queue, 0, 0, jump(1));
  send(queue, 1, 1, jump(1, false));
  send(queue, 2, 2, jump(2));
  send(queue, 3, 9, jump(2, false));
  EXPECT_EQ(sealed(queue, 5), "L.L..");
}

TEST(InputQueue, TakesACountThatWrapsAsOnePress) {
  InputQueue queue = InputQueue::from({0});
  send(queue, 0, 1, jump(255, false));
  send(queue, 2, 2, jump(0));
  send(queue, 3, 4, jump(0, false));
  EXPECT_EQ(sealed(queue, 5), "..J..");
}

TEST(InputQueue, DoesNotSealAPressThatMayLieDeepInAGap) {
  InputQueue queue = InputQueue::from_start();
  sealed(queue, 40);
  send(queue, 40, 42, jump(3));
  EXPECT_EQ(sealed(queue, 3), "...");
}

TEST(InputQueue, KeepsInputsUpTo32TicksAhead) {
  InputQueue queue = InputQueue::from_start();
  send(queue, 0, 32, {{.x = 127}});
  EXPECT_FALSE(queue.receive({33}, {}));
  EXPECT_EQ(sealed(queue, 33), std::string(33, '>'));
}

}  // namespace
}  // namespace frogstep::room
