#include <gtest/gtest.h>

#include "sim/scene.hpp"

namespace frogstep::sim {
namespace {

TEST(Tiles, AWallStopsABodyFlushAndClearsItsSpeed) {
  Scene scene{R"(
    .1..#.
    ######
  )"};
  scene.hold(Right).until([&] { return scene.player().x > 30 && scene.player().vx == zero; });
  EXPECT_EQ(scene.player().box().right(), 64);
  EXPECT_EQ(scene.player().remainder_x, zero);
}

TEST(Tiles, BesideAndAboveTheGridIsSolid) {
  Scene scene{R"(
    .1.
    ###
  )"};
  EXPECT_EQ(scene.hold(Left).for_ticks(40).player().x, 0);
  EXPECT_EQ(scene.hold(Right).for_ticks(40).player().box().right(), 48);
  EXPECT_EQ(scene.hold(Jump).for_ticks(2).player().y, 0);
}

TEST(Tiles, ABodyCatchesAHeadHighLedge) {
  Scene scene{R"(
    .1.a.
    #####
  )",
              shaped('a', "ceiling", [](int) { return 6; })};
  EXPECT_EQ(scene.hold(Right).for_ticks(40).player().box().right(), 48);
}

TEST(Tiles, ABodyStandsOnAPeakBetweenItsFeet) {
  Scene scene{R"(
    .1.
    ...
    .a.
    ###
  )",
              shaped('a', "floor", [](int x) { return x == 8 ? 16 : 0; })};
  scene.for_ticks(40);
  EXPECT_EQ(scene.player().box().bottom(), 32);
  EXPECT_TRUE(scene.player().grounded);
  EXPECT_TRUE(scene.player().balancing);
}

TEST(Tiles, AStepOfTwoPixelsIsClimbedAndOneOfThreeIsNot) {
  const auto reach = [](int height) {
    Scene scene{R"(
      .1.aa
      #####
    )",
                shaped('a', "floor", [&](int) { return height; })};
    return scene.hold(Right).for_ticks(60).player().box().right();
  };
  EXPECT_EQ(reach(2), 80);
  EXPECT_EQ(reach(3), 48);
}

TEST(Tiles, AStepIsClimbedInTheAirToo) {
  Scene scene{R"(
    1....
    ..###
    ..###
  )"};
  scene.place(22, 7).player().vx = Fixed::whole(3);
  scene.hold(Right).for_ticks(1);
  EXPECT_EQ(scene.player().box().corner(), (Point{24, 5}));
  EXPECT_TRUE(scene.player().grounded);
}

TEST(Tiles, AFallingBodyIsNeverSnappedDown) {
  Scene scene{R"(
    1....
    #####
  )"};
  scene.place(10, 3).player().vx = Fixed::whole(3);
  EXPECT_EQ(scene.hold(Right).for_ticks(1).player().y, 3);
}

TEST(Tiles, NothingTunnelsAtSixtyFourPixelsATick) {
  Scene scene{R"(
    1...a.......
    ====........
    ............
    ............
    ............
    ............
    ====........
  )",
              "[tuning]\nmax_fall = 64\n" + shaped('a', "floor", [](int x) { return x == 7 ? 16 : 0; })};
  scene.player().vx = Fixed::whole(90);
  EXPECT_EQ(scene.hold(Right).for_ticks(1).player().box().right(), 71);
  scene.release().place(0, 50).player().vy = Fixed::whole(64);
  EXPECT_EQ(scene.for_ticks(1).player().box().bottom(), 96);
}

TEST(Balancing, NeedsAFootThatIsNotOverGround) {
  Scene scene{R"(
    1...
    ##..
  )"};
  EXPECT_FALSE(scene.place(22, 5).player().balancing);
  EXPECT_TRUE(scene.place(23, 5).player().balancing);
  EXPECT_TRUE(scene.place(31, 5).player().grounded);
  EXPECT_FALSE(scene.place(32, 5).player().grounded);
}

TEST(Balancing, AFootRaySeesTwelvePixelsDown) {
  const auto balances_over = [](int height) {
    Scene scene{R"(
      1...
      ##aa
    )",
                shaped('a', "floor", [&](int) { return height; })};
    return scene.place(26, 5).player().balancing;
  };
  EXPECT_FALSE(balances_over(5));
  EXPECT_TRUE(balances_over(4));
}

TEST(Balancing, AFootAboveASteepSlopeIsOverGround) {
  Scene scene{
      R"(
    1....
    ##a..
    ##b..
    #####
  )",
      shaped('a', "floor", [](int x) { return 14 - 2 * x; }) + shaped('b', "floor", [](int x) { return 30 - 2 * x; })};
  EXPECT_TRUE(scene.place(31, 5).player().grounded);
  EXPECT_FALSE(scene.player().balancing);
}

constexpr const char* shelf = R"(
  .....
  .....
  .....
  .==#.
  .1...
  #####
)";

TEST(OneWays, AreJumpedThroughFromBelowAndLandedOn) {
  Scene scene{shelf};
  scene.hold(Jump).for_ticks(80);
  EXPECT_EQ(scene.player().box().bottom(), 48);
}

TEST(OneWays, DownAndJumpDropsThrough) {
  Scene scene{shelf};
  scene.place(20, 37).tap(Down | Jump).for_ticks(40);
  EXPECT_EQ(scene.player().box().bottom(), 80);
  EXPECT_EQ(scene.count(EventKind::Jump) + scene.count(EventKind::AirJump), 0);
}

TEST(OneWays, DownAloneDoesNothing) { EXPECT_EQ(Scene{shelf}.place(20, 37).hold(Down).for_ticks(20).player().y, 37); }

TEST(OneWays, DownAndJumpWithAFootOnOtherGroundIsAJump) {
  EXPECT_EQ(Scene{shelf}.place(39, 37).tap(Down | Jump).count(EventKind::Jump), 1);
}

TEST(OneWays, ADropStopsAtTheNextOne) {
  Scene scene{R"(
    1
    =
    =
    #
  )"};
  EXPECT_EQ(scene.hold(Down | Jump).for_ticks(40).player().box().bottom(), 32);
}

TEST(Spikes, FillTheLowerHalfOfTheirTile) {
  Scene scene{R"(
    1..
    .^.
    ###
  )",
              "[tuning]\ngravity = 0.05\nmax_fall = 0.5"};
  scene.place(19, 10).until(EventKind::Death);
  EXPECT_EQ(scene.last(EventKind::Death).cause, DeathCause::Hazard);
  EXPECT_EQ(scene.player().box().bottom(), 25);
}

TEST(Spikes, KillOnTheWayAtAnySpeed) {
  Scene scene{R"(
    1.^.....
    ########
  )"};
  scene.player().vx = Fixed::whole(100);
  EXPECT_FALSE(scene.hold(Right).for_ticks(1).player().alive);
}

}  // namespace
}  // namespace frogstep::sim
