#include <gtest/gtest.h>

#include "sim/scene.hpp"

namespace frogstep::sim {
namespace {

TEST(Spawning, BodiesFaceTheMiddleAndRightFromTheMiddleItself) {
  Scene scene{R"(
    1.2.3
    #####
  )"};
  EXPECT_EQ(scene.player(1).facing, Side::Right);
  EXPECT_EQ(scene.player(2).facing, Side::Right);
  EXPECT_EQ(scene.player(3).facing, Side::Left);
  EXPECT_EQ(scene.player(1).box().corner(), (Point{3, 5}));
  EXPECT_TRUE(scene.player(1).grounded);
}

TEST(Spawning, ASpawnInsideASolidIsRefusedByName) {
  try {
    const Scene scene{R"(
      1.2
      ###
    )",
                      mover({16, 16}, "[[30, 0]]")};
    FAIL() << "it was baked";
  } catch (const std::invalid_argument& error) {
    EXPECT_NE(std::string{error.what()}.find("spawn 2"), std::string::npos) << error.what();
  }
}

constexpr const char* cliff = R"(
  .1..
  ##..
)";

TEST(Dying, ABodyWhollyBelowTheGridDies) {
  Scene scene{cliff};
  scene.place(40, 5).until(EventKind::Death);
  EXPECT_EQ(scene.last(EventKind::Death).cause, DeathCause::Fall);
  EXPECT_EQ(scene.player().y, 32);
}

TEST(Dying, APlayerReturnsAfterNinetyTicksAsNew) {
  Scene scene{cliff};
  const Player fresh = scene.player();
  scene.place(40, 5).until(EventKind::Death);
  EXPECT_EQ(scene.until(EventKind::Spawn), 90);
  EXPECT_EQ(scene.player(), fresh);
}

TEST(Dying, AReturnWaitsUntilTheSpawnIsFree) {
  Scene scene{cliff, mover({16, 16}, "[[16, -16], [16, 0]]", 16, "wait = 200")};
  scene.until(EventKind::Death);
  EXPECT_EQ(scene.until(EventKind::Spawn), 201);
}

TEST(Seats, LeavingRemovesTheBodyWithoutADeathAndJoiningSpawnsIt) {
  Scene scene{cliff};
  scene.hold(Left).for_ticks(10).leave().for_ticks(5);
  EXPECT_FALSE(scene.player().alive);
  EXPECT_FALSE(scene.player().present);
  EXPECT_EQ(scene.count(EventKind::Death), 0);
  EXPECT_EQ(scene.release().until(EventKind::Spawn), 1);
  EXPECT_EQ(scene.player().x, 19);
}

TEST(Seats, LeavingDoesNotShortenTheWaitForARespawn) {
  Scene scene{cliff};
  scene.place(40, 5).until(EventKind::Death);
  EXPECT_EQ(scene.leave().for_ticks(1).release().until(EventKind::Spawn), 90);
}

TEST(Seats, BodiesPassThroughEachOther) {
  Scene scene{R"(
    1.2..
    #####
  )"};
  EXPECT_EQ(scene.hold(Right).for_ticks(60).player(1).x, 70);
  EXPECT_EQ(scene.player(2).x, 35);
}

}  // namespace
}  // namespace frogstep::sim
