#include <gtest/gtest.h>

#include "sim/scene.hpp"

namespace frogstep::sim {
namespace {

constexpr const char* tower = R"(
  ..........
  ..........
  ..........
  ..........
  ..........
  ..........
  ..........
  .1........
  ###.......
  ###.......
  ###.......
  ##########
)";
constexpr int tower_y = 117;
constexpr int yard_y = 165;

int height_at_apex(Scene& scene) {
  scene.until([&] { return !scene.player().rising(); });
  return tower_y - scene.player().y;
}

TEST(Jumping, ATapRises32Pixels) { EXPECT_EQ(height_at_apex(Scene{tower}.tap(Jump)), 32); }

TEST(Jumping, AHeldJumpRises53Pixels) { EXPECT_EQ(height_at_apex(Scene{tower}.hold(Jump).for_ticks(1)), 53); }

TEST(Jumping, ADoubleJumpRises106Pixels) {
  Scene scene{tower};
  scene.hold(Jump).for_ticks(19).release().for_ticks(1).hold(Jump).for_ticks(1);
  EXPECT_EQ(height_at_apex(scene), 106);
}

TEST(Jumping, TheHoldLastsSixTicksInAll) {
  Scene scene{tower};
  EXPECT_EQ(px(scene.hold(Jump).for_ticks(6).player().vy), -4.25);
  EXPECT_NEAR(px(scene.for_ticks(1).player().vy), -3.95, 1e-4);
}

TEST(Jumping, AReleaseEndsTheHoldForGood) {
  Scene scene{tower, "[tuning]\nair_jumps = 0"};
  scene.tap(Jump).for_ticks(1).hold(Jump).for_ticks(1);
  EXPECT_NEAR(px(scene.player().vy), -3.65, 1e-4);
}

TEST(Jumping, ACeilingEndsTheHold) {
  Scene scene{R"(
    ###
    .1.
    ###
  )"};
  EXPECT_EQ(scene.hold(Jump).for_ticks(2).player().y, 16);
  EXPECT_EQ(scene.player().vy, zero);
  EXPECT_NEAR(px(scene.for_ticks(1).player().vy), 0.3, 1e-4);
}

TEST(Jumping, AHeldButtonJumpsOnce) { EXPECT_EQ(Scene{tower}.hold(Jump).for_ticks(200).count(EventKind::Jump), 1); }

TEST(Jumping, AFallIsCappedAtFivePixelsATick) {
  EXPECT_EQ(px(Scene{tower}.place(100, 0).for_ticks(25).player().vy), 5);
}

TEST(Jumping, CoyoteTimeLastsSixTicksAndSpendsNoAirJump) {
  const auto press_after = [](int ticks) {
    Scene scene{tower};
    scene.hold(Right).until([&] { return !scene.player().grounded; });
    return scene.for_ticks(ticks).tap(Jump);
  };
  EXPECT_EQ(press_after(5).count(EventKind::Jump), 1);
  EXPECT_EQ(press_after(5).player().air_jumps, 1);
  EXPECT_EQ(press_after(6).count(EventKind::AirJump), 1);
}

TEST(Jumping, AJumpLeavesNoCoyoteTime) {
  EXPECT_EQ(Scene{tower}.tap(Jump).for_ticks(1).tap(Jump).count(EventKind::AirJump), 1);
}

TEST(Jumping, AirJumpsRunOutAndComeBackOnLanding) {
  Scene scene{tower, "[tuning]\nair_jumps = 2"};
  for (int presses = 0; presses < 5; ++presses) scene.tap(Jump).for_ticks(1);
  EXPECT_EQ(scene.count(EventKind::AirJump), 2);
  scene.until(EventKind::Land);
  EXPECT_EQ(scene.player().air_jumps, 2);
}

/// Falls into the yard, and presses jump so many ticks before the first state in which it has landed.
Scene press_before_landing(int ticks, const std::string& toml) {
  Scene scene{tower, toml};
  scene.place(100, 50);
  const int fall_ticks = Scene{scene}.until(EventKind::Land);
  return scene.for_ticks(fall_ticks - ticks).tap(Jump).for_ticks(10);
}

TEST(Jumping, APressCountsForFiveTicksBeforeLanding) {
  EXPECT_EQ(press_before_landing(5, "[tuning]\nair_jumps = 0").count(EventKind::Jump), 1);
  EXPECT_EQ(press_before_landing(6, "[tuning]\nair_jumps = 0").count(EventKind::Jump), 0);
}

TEST(Jumping, APressJustAboveTheGroundWaitsForItAndSavesTheAirJump) {
  EXPECT_EQ(press_before_landing(5, "").last(EventKind::Jump).at.y, yard_y);
  EXPECT_EQ(press_before_landing(5, "").player().air_jumps, 1);
  EXPECT_EQ(press_before_landing(6, "").count(EventKind::AirJump), 1);
}

TEST(Jumping, AWaitingPressBecomesAnAirJumpIfNoLandingComes) {
  Scene scene{tower};
  scene.place(47, tower_y - 12).player().vy = Fixed::whole(3);
  scene.player().vx = Fixed::whole(2);
  EXPECT_EQ(scene.hold(Right).tap(Jump).for_ticks(4).count(EventKind::AirJump), 0);
  EXPECT_EQ(scene.for_ticks(1).count(EventKind::AirJump), 1);
}

TEST(Jumping, APressAboveSpikesDoesNotWaitForTheFloorUnderThem) {
  Scene scene{R"(
    1..
    ...
    .^.
    ###
  )"};
  scene.place(19, 25).player().vy = Fixed::whole(5);
  EXPECT_EQ(scene.tap(Jump).count(EventKind::AirJump), 1);
}

TEST(Jumping, SlidesRoundACeilingsCornerOfUpToFourPixels) {
  const auto after_jump_from = [](int x) {
    Scene scene{R"(
      .....
      ..#..
      1....
      #####
    )"};
    return scene.place(x, 37).hold(Jump).for_ticks(3).player().box().corner();
  };
  EXPECT_EQ(after_jump_from(26), (Point{22, 25}));
  EXPECT_EQ(after_jump_from(27), (Point{27, 32}));
  EXPECT_EQ(after_jump_from(44), (Point{48, 25}));
}

TEST(Jumping, FacingPicksTheWayRoundWhenBothAreEqual) {
  for (const Side facing : {Side::Left, Side::Right}) {
    Scene scene{R"(
      ...
      .a.
      .1.
      ###
    )",
                "[tuning]\ncorner_px = 6\n" + shaped('a', "ceiling", [](int x) { return x == 7 || x == 8 ? 16 : 0; })};
    scene.player().facing = facing;
    EXPECT_EQ(scene.hold(Jump).for_ticks(3).player().x, 19 + 6 * sign(facing));
  }
}

TEST(Jumping, AGentlySlopedCeilingDoesNotFlingABodyAlongIt) {
  Scene scene{R"(
    ..ab..
    ..1...
    ######
  )",
              shaped('a', "ceiling", [](int x) { return 16 - x / 4; }) +
                  shaped('b', "ceiling", [](int x) { return 12 - x / 4; })};
  EXPECT_LE(scene.hold(Jump).for_ticks(30).player().x, 35 + 2 * 4);
}

TEST(Jumping, APressWaitsForALiftThatIsComingUp) {
  Scene scene{tower, mover({32, 8}, "[[90, 170], [90, 0]]", 3)};
  scene.place(100, 40);
  const int fall_ticks = Scene{scene}.until(EventKind::Land);
  scene.for_ticks(fall_ticks - 5).tap(Jump).until(EventKind::Jump);
  EXPECT_EQ(px(scene.player().vy), -4.25 - 3);
  EXPECT_EQ(scene.count(EventKind::AirJump), 0);
}

}  // namespace
}  // namespace frogstep::sim
