#include <gtest/gtest.h>

#include "sim/scene.hpp"

namespace frogstep::sim {
namespace {

// The body covers x 67 to 76 and y 37 to 47, and faces right.
constexpr const char* cellar = R"(
  ............
  ............
  ....1.......
  ############
)";
constexpr int start_x = 67;

/// A press that starts on the body's head, and stops at `depth_px`. At speed 1, state n has depth n.
std::string press(int left, int right, int depth_px, const std::string& more = "", double speed = 1) {
  const std::string x = std::to_string(left);
  return mover({right - left, 16}, "[[" + x + ", 21], [" + x + ", " + std::to_string(21 + depth_px) + "]]", speed,
               "repeat = 'once'\n" + more);
}

void expect_rescue(Scene& scene, RescueRule rule, Side side) {
  const int before = scene.player().x;
  scene.for_ticks(1);
  EXPECT_EQ(scene.last(EventKind::Rescue).rule, rule);
  EXPECT_EQ(scene.player().x - before, sign(side));
}

TEST(SquishTable, Row1ACornerTakesTheShortestWayOutWhateverIsHeld) {
  Scene scene{cellar, press(73, 140, 8)};
  expect_rescue(scene.hold(Right), RescueRule::Corner, Side::Left);
  EXPECT_EQ(scene.player().remembered_side, std::nullopt);
}

TEST(SquishTable, Row1ACornerBeatsTheMemory) {
  Scene scene{cellar, press(72, 140, 8)};
  scene.player().remembered_side = Side::Right;
  expect_rescue(scene.place(66, 37), RescueRule::Corner, Side::Left);
}

TEST(SquishTable, Row1ANarrowSolidInTheMiddleIsLeftByTheNearerSideOrElseByFacing) {
  Scene off_middle{cellar, press(72, 74, 8)};
  expect_rescue(off_middle, RescueRule::Corner, Side::Left);
  Scene dead_middle{cellar, press(71, 73, 8)};
  expect_rescue(dead_middle, RescueRule::Corner, Side::Right);
}

TEST(SquishTable, Row2TheStickWinsEvenTheLongWay) {
  Scene scene{cellar, press(72, 140, 8)};
  scene.player().vx = Fixed::whole(-2);
  expect_rescue(scene.hold(Right), RescueRule::Stick, Side::Right);
  expect_rescue(scene.hold(Left), RescueRule::Stick, Side::Left);
}

TEST(SquishTable, Row3TheMemoryOutlastsTheStickAndBeatsTheSpeed) {
  Scene scene{cellar, press(60, 140, 8)};
  scene.player().vx = Fixed::whole(-2);
  scene.tap(Right);
  expect_rescue(scene, RescueRule::Memory, Side::Right);
}

TEST(SquishTable, Row4SpeedCarriesOnAndIsRemembered) {
  Scene scene{cellar, press(60, 140, 8)};
  scene.player().vx = Fixed::ratio(41, 100);
  expect_rescue(scene, RescueRule::Speed, Side::Right);
  expect_rescue(scene, RescueRule::Memory, Side::Right);
}

TEST(SquishTable, Row5ASlowBodyMovesAwayFromTheCentre) {
  Scene scene{cellar, press(60, 140, 8)};
  scene.player().vx = Fixed::ratio(40, 100);
  expect_rescue(scene, RescueRule::Centre, Side::Left);
  EXPECT_EQ(scene.player().remembered_side, std::nullopt);
}

TEST(SquishTable, Row5AnAuthoredCentreReplacesTheMiddle) {
  Scene scene{cellar, press(60, 140, 8, "centre = 4")};
  expect_rescue(scene, RescueRule::Centre, Side::Right);
}

TEST(SquishTable, Row5TheMiddleOfAnOddWidthIsHalfAPixel) {
  Scene scene{cellar, press(52, 93, 8)};
  expect_rescue(scene, RescueRule::Centre, Side::Left);
}

TEST(SquishTable, Row6FacingDecidesUnderTheVeryCentre) {
  for (const Side facing : {Side::Left, Side::Right}) {
    Scene scene{cellar, press(52, 92, 8)};
    scene.player().facing = facing;
    expect_rescue(scene, RescueRule::Facing, facing);
  }
}

TEST(Squish, ABodyIsAliveAtDepthTen) {
  Scene scene{cellar, press(0, 192, 10)};
  EXPECT_TRUE(scene.for_ticks(40).player().alive);
  EXPECT_EQ(scene.player().squish, 10);
}

TEST(Squish, ABodyDiesAtDepthEleven) {
  Scene scene{cellar, press(0, 192, 11)};
  EXPECT_EQ(scene.until(EventKind::Death), 11);
  EXPECT_EQ(scene.last(EventKind::Death).cause, DeathCause::Squish);
  EXPECT_EQ(scene.last(EventKind::Death).amount, 11);
}

TEST(Squish, DepthIsMeasuredToTheLowerFaceOfAThinSolid) {
  Scene scene{cellar, mover({192, 1}, "[[0, 36], [0, 100]]")};
  EXPECT_EQ(scene.for_ticks(7).player().squish, 7);
  EXPECT_EQ(scene.until(EventKind::Death), 4);
}

TEST(Squish, AFatalDepthOnTheWayKillsAtAnySpeed) {
  EXPECT_FALSE(Scene(cellar, mover({192, 1}, "[[0, 20], [0, 100]]", 64)).for_ticks(1).player().alive);
}

TEST(Squish, TheRescueReplacesTheMoveAndLeavesTheSpeedAlone) {
  Scene scene{cellar, press(0, 192, 8)};
  scene.player().vx = Fixed::whole(2);
  scene.hold(Left | Jump | Action).for_ticks(5);
  EXPECT_EQ(scene.player().box().corner(), (Point{start_x - 5, 37}));
  EXPECT_EQ(px(scene.player().vx), 2);
}

TEST(Squish, ARescuedBodyEndsFreeAndItsMemoryClearsATickLater) {
  Scene scene{cellar, press(40, 73, 10)};
  scene.tap(Right).until([&] { return scene.player().squish == 0; });
  EXPECT_EQ(scene.player().x, 73);
  EXPECT_EQ(scene.player().remembered_side, Side::Right);
  EXPECT_EQ(scene.for_ticks(1).player().remembered_side, std::nullopt);
}

TEST(Squish, DeathClearsTheMemory) {
  Scene scene{cellar, press(0, 192, 11)};
  scene.hold(Right).until(EventKind::Death);
  EXPECT_EQ(scene.player().remembered_side, std::nullopt);
}

TEST(Squish, TheRescueNeitherClimbsNorFalls) {
  Scene scene{R"(
    ............
    ............
    ....1a......
    ...##.......
  )",
              press(0, 192, 3) + shaped('a', "floor", [](int) { return 1; })};
  EXPECT_EQ(scene.hold(Right).for_ticks(10).player().box().right(), 80);
  EXPECT_EQ(scene.hold(Left).for_ticks(40).player().box().corner(), (Point{30, 37}));
}

TEST(Squish, TheRescueIsStoppedByAnotherSolid) {
  Scene scene{cellar, press(0, 80, 5) + press(80, 192, 2)};
  EXPECT_EQ(scene.hold(Right).for_ticks(20).player().box().right(), 80);
}

TEST(Squish, TheRescueIsStoppedByALowerPartOfTheSameSolid) {
  Scene scene{cellar, "[[mover]]\ncells = ['###', '..#']\npath = [[48, 21], [48, 26]]\nrepeat = 'once'"};
  EXPECT_EQ(scene.hold(Right).for_ticks(20).player().box().right(), 80);
  EXPECT_EQ(scene.player().squish, 5);
}

TEST(Squish, OnlyCellsThatOverlapTheBodyCount) {
  Scene scene{cellar, "[[mover]]\ncells = ['###', '..#']\npath = [[42, 5], [42, 15]]\nrepeat = 'once'"};
  expect_rescue(scene.hold(Right), RescueRule::Corner, Side::Left);
}

TEST(Squish, TheDeepestSolidDecidesAndThenTheFirst) {
  const std::string sends_left = press(60, 140, 8);
  Scene level{cellar, sends_left + press(0, 85, 8)};
  expect_rescue(level, RescueRule::Centre, Side::Left);
  Scene deeper{cellar, sends_left + press(0, 85, 8, "", 2)};
  expect_rescue(deeper, RescueRule::Centre, Side::Right);
}

TEST(Squish, ASolidDoesNotPushSidewaysOrUpABodyThatItSquishes) {
  Scene scene{cellar, "[tuning]\nrescue_px = 0\n" +
                          mover({60, 2}, "[[40, 35], [40, 43], [50, 43], [50, 10]]", 1, "repeat = 'once'")};
  EXPECT_EQ(scene.for_ticks(60).player().box().corner(), (Point{start_x, 37}));
  EXPECT_EQ(scene.count(EventKind::Death), 0);
}

TEST(Squish, ABodyInTheAirIsPushedDownBeforeItIsSquished) {
  Scene scene{cellar, mover({192, 8}, "[[0, 0], [0, 29]]", 29, "repeat = 'once'")};
  EXPECT_EQ(scene.place(start_x, 10).for_ticks(1).player().y, 37);
  EXPECT_EQ(scene.player().squish, 0);
}

TEST(Squish, ABlockedSidewaysPushKillsAtOnce) {
  Scene scene{R"(
    ..1#
    ####
  )",
              mover({16, 16}, "[[19, 0], [30, 0]]")};
  EXPECT_EQ(scene.until(EventKind::Death), 4);
  EXPECT_EQ(scene.last(EventKind::Death).direction, Direction::Right);
}

TEST(Squish, ABlockedUpwardPushSlidesRoundACornerOrKillsAtOnce) {
  const auto lifted_from = [](int x) {
    Scene scene{R"(
      .....
      ..#..
      1....
      #####
    )",
                mover({80, 4}, "[[0, 48], [0, 30]]", 1, "repeat = 'once'")};
    return scene.place(x, 37).for_ticks(6).player();
  };
  EXPECT_EQ(lifted_from(26).box().corner(), (Point{22, 31}));
  EXPECT_FALSE(lifted_from(27).alive);
}

TEST(Squish, APressSquishesABodyOnAOneWay) {
  Scene scene{R"(
    ............
    ............
    ....1.......
    ============
  )",
              press(0, 192, 5)};
  EXPECT_EQ(scene.for_ticks(10).player().squish, 5);
}

TEST(Squish, OnlyTheStickTakesARescuedBodyIntoSpikes) {
  Scene scene{R"(
    ............
    ............
    ...^1.......
    ############
  )",
              press(0, 192, 2)};
  EXPECT_EQ(scene.for_ticks(20).player().x, 64);
  EXPECT_TRUE(scene.player().alive);
  EXPECT_FALSE(scene.tap(Left).player().alive);
}

}  // namespace
}  // namespace frogstep::sim
