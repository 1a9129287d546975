#include <gtest/gtest.h>

#include "sim/scene.hpp"

namespace frogstep::sim {
namespace {

constexpr const char* track = R"(
  ..............................
  ..............................
  ..............................
  ..............1...............
  ##############################
)";

TEST(Running, GainsAccelerationAndThenLosesFriction) {
  Scene scene{track};
  EXPECT_NEAR(px(scene.hold(Right).for_ticks(1).player().vx), 0.625 * 0.8, 1e-4);
  EXPECT_NEAR(px(scene.for_ticks(1).player().vx), (0.5 + 0.625) * 0.8, 1e-4);
}

TEST(Running, TopsOutAtTwoAndAHalfPixelsATick) {
  EXPECT_NEAR(px(Scene{track}.hold(Left).for_ticks(60).player().vx), -2.5, 1e-3);
}

TEST(Running, TheDeadZoneEndsAtHalfTheStick) {
  EXPECT_EQ(Scene{track}.hold_stick(63).for_ticks(10).player().vx, zero);
  EXPECT_NEAR(px(Scene{track}.hold_stick(64).for_ticks(1).player().vx), 0.5 * 64 / 127, 1e-4);
}

TEST(Running, TheStickIsNoStrongerToTheLeft) {
  EXPECT_EQ(Scene{track}.hold_stick(-128).for_ticks(5).player().vx, -Scene{track}.hold(Right).for_ticks(5).player().vx);
}

TEST(Running, TurningIsBoosted) {
  Scene scene{track};
  scene.hold(Right).for_ticks(60).hold(Left).for_ticks(1);
  EXPECT_NEAR(px(scene.player().vx), (2.5 - 0.625 * 1.75) * 0.8, 1e-3);
}

TEST(Running, TheAirHalvesControlAndTheBoostWithIt) {
  Scene scene{track};
  scene.place(200, 0).hold(Right).for_ticks(1);
  const double vx = 0.625 * 0.5 * 0.89;
  EXPECT_NEAR(px(scene.player().vx), vx, 1e-4);
  EXPECT_NEAR(px(scene.hold(Left).for_ticks(1).player().vx), (vx - 0.625 * 1.75 * 0.5) * 0.89, 1e-4);
}

TEST(Running, SkidsNinePixelsToAFullStop) {
  Scene scene{track};
  scene.hold(Right).for_ticks(60).player().remainder_x = zero;
  const int start = scene.player().x;
  scene.release().for_ticks(30);
  EXPECT_EQ(scene.player().x - start, 9);
  EXPECT_EQ(scene.player().vx, zero);
}

TEST(Running, FacesTheWayTheStickLastPointedPastTheDeadZone) {
  Scene scene{track};
  EXPECT_EQ(scene.hold(Left).for_ticks(1).player().facing, Side::Left);
  EXPECT_EQ(scene.hold_stick(40).for_ticks(5).player().facing, Side::Left);
}

TEST(AntiSkid, StopsAtALedgeOnceTheStickIsReleased) {
  Scene scene{R"(
    .1......
    ####....
  )"};
  scene.hold(Right).until([&] { return scene.player().box().right() >= 59; });
  scene.release().for_ticks(60);
  EXPECT_TRUE(scene.player().grounded);
  EXPECT_FALSE(scene.player().balancing);
  EXPECT_EQ(scene.player().box().right(), 64);
}

TEST(AntiSkid, LetsAHeldStickRunOff) {
  Scene scene{R"(
    .1......
    ####....
  )"};
  scene.hold(Right).until(EventKind::Death);
  EXPECT_EQ(scene.last(EventKind::Death).cause, DeathCause::Fall);
}

TEST(AntiSkid, StopsShortOfSpikes) {
  Scene scene{R"(
    .1..^...
    ########
  )"};
  scene.hold(Right).until([&] { return scene.player().box().right() >= 59; });
  scene.release().for_ticks(60);
  EXPECT_TRUE(scene.player().alive);
  EXPECT_EQ(scene.player().box().right(), 64);
}

TEST(AntiSkid, StopsOnTheLastColumnAboveAStepThatAFootRayReaches) {
  Scene scene{R"(
    .1......
    ####aaaa
  )",
              shaped('a', "floor", [](int) { return 10; })};
  scene.place(60, 5).player().vx = Fixed::ratio(5, 2);
  scene.for_ticks(30);
  EXPECT_EQ(scene.player().box().corner(), (Point{63, 5}));
}

TEST(AntiSkid, CountsOneWaysAndMoversAsGround) {
  Scene scene{R"(
    .1......
    ##=.....
  )",
              mover({8, 4}, "[[48, 16]]")};
  scene.player().vx = Fixed::whole(20);
  EXPECT_EQ(scene.for_ticks(30).player().box().right(), 56);
}

TEST(AntiSkid, SkidsOnDownTheSteepestWalkableSlope) {
  Scene scene{R"(
    .1........
    ##a.......
    ###a......
    ##########
  )",
              "[tuning]\nfoot_ray_px = 1\n" + shaped('a', "floor", [](int x) { return 14 - 2 * x; })};
  scene.place(22, 5).player().vx = Fixed::ratio(3, 2);
  EXPECT_EQ(scene.for_ticks(30).player().x, 27);
  EXPECT_FALSE(scene.player().balancing);
}

}  // namespace
}  // namespace frogstep::sim
