#include <gtest/gtest.h>

#include "sim/scene.hpp"

namespace frogstep::sim {
namespace {

constexpr const char* gym = R"(
  ..............
  ..............
  ..............
  ..............
  ..............
  ..............
  ..............
  .1............
  ###...########
)";

TEST(Dashing, GoesEachOfFourWaysAtAConstantSpeedWithNoGravity) {
  const std::pair<int, Point> ways[]{{Left, {-1, 0}}, {Right, {1, 0}}, {Up, {0, -1}}, {Down, {0, 1}}, {0, {1, 0}}};
  for (const auto& [key, way] : ways) {
    Scene scene{gym, "[tuning]\ndash_speed = 5\ndash_ticks = 8"};
    scene.place(100, 60).tap(key | Action).for_ticks(7);
    EXPECT_EQ(scene.player().box().corner(), (Point{100, 60} + way * 40));
    EXPECT_EQ(scene.player().dash_ticks, 0);
  }
}

TEST(Dashing, EndsAtItsExitSpeed) {
  Scene scene{gym};
  scene.place(50, 20).tap(Action).until([&] { return scene.player().dash_ticks == 0; });
  EXPECT_EQ(scene.player().vx, scene.setup.tuning.dash_exit_speed);
}

TEST(Dashing, EndsAtAWall) {
  Scene scene{gym};
  scene.place(3, 20).tap(Left | Action);
  EXPECT_EQ(scene.player().dash_ticks, 0);
  EXPECT_EQ(scene.player().vx, zero);
}

TEST(Dashing, WaitsForItsCooldown) {
  const auto dashes_with_a_second_press_after = [](int ticks) {
    return Scene{gym, "[tuning]\ndash_cooldown_ticks = 30"}
        .tap(Up | Action)
        .for_ticks(ticks - 1)
        .tap(Action)
        .count(EventKind::Dash);
  };
  EXPECT_EQ(dashes_with_a_second_press_after(29), 1);
  EXPECT_EQ(dashes_with_a_second_press_after(30), 2);
}

TEST(Dashing, IsNotHeldBackByAntiSkid) { EXPECT_GT(Scene{gym}.tap(Action).for_ticks(7).player().x, 48); }

TEST(Dashing, AJumpPressedNearItsEndIsKept) {
  Scene scene{gym, "[tuning]\ndash_ticks = 8"};
  EXPECT_EQ(scene.place(100, 117).tap(Action).for_ticks(5).tap(Jump).for_ticks(3).count(EventKind::Jump), 1);
}

}  // namespace
}  // namespace frogstep::sim
