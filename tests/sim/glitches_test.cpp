#include <gtest/gtest.h>

#include "sim/scene.hpp"

namespace frogstep::sim {
namespace {

// Faults that platformers are known for. Each is tried from every pixel of a tile, since they hide at odd offsets.

constexpr const char* level_ground = R"(
  1.............................
  ##############################
)";

/// Runs right beside a twin on level ground: it must stay grounded and keep the twin's pace on every tick.
void expect_smooth_run(const Scene& start, int ticks) {
  for (int offset = 0; offset < tile_px; ++offset) {
    Scene scene = start;
    Scene twin{level_ground};
    twin.setup.tuning = scene.setup.tuning;
    scene.place(offset, scene.player().y).hold(Right);
    twin.place(offset, 5).hold(Right);
    for (int tick = 0; tick < ticks; ++tick) {
      ASSERT_TRUE(scene.for_ticks(1).player().grounded) << "offset " << offset << ", tick " << tick;
      ASSERT_FALSE(scene.player().balancing) << "offset " << offset << ", tick " << tick;
      ASSERT_EQ(scene.player().x, twin.for_ticks(1).player().x) << "offset " << offset << ", tick " << tick;
    }
  }
}

TEST(Seams, AFloorOfMixedTilesAndMoversIsOneFloor) {
  expect_smooth_run(Scene{R"(
    1...............
    ##=a#=..b=######
  )",
                          shaped('a', "floor", [](int) { return 16; }) + shaped('b', "ceiling", [](int) { return 3; }) +
                              mover({15, 1}, "[[96, 16]]") + mover({17, 9}, "[[111, 16]]", 1, "one_way = true")},
                    80);
}

TEST(Seams, ABodyHighCorridorIsRunThrough) {
  expect_smooth_run(Scene{R"(
    1..aaaaaa.......
    ################
  )",
                          shaped('a', "ceiling", [](int) { return 5; })},
                    80);
}

TEST(Seams, AWallDoesNotSlowABodyThatLeansOnIt) {
  const char* const shaft = R"(
    .1#
    ..#
    ..a
    ..#
    ..#
    ..#
    ###
  )";
  Scene scene{shaft, shaped('a', "ceiling", [](int x) { return 16 - x; })};
  Scene twin = scene;
  scene.place(22, 0).hold(Right);
  twin.place(10, 0);
  for (int tick = 0; tick < 90; ++tick) {
    const int keys = tick >= 45 ? Jump : 0;
    ASSERT_EQ(scene.tap(keys).player().y, twin.tap(keys).player().y) << tick;
  }
}

constexpr const char* hills = R"(
  ..............................
  ..../\......ab................
  1../##\/\.cd##ef./#\..........
  ##############################
)";

std::string hill_tiles() {
  return shaped('a', "floor", [](int x) { return 2 * x + 2; }) +
         shaped('b', "floor", [](int x) { return 32 - 2 * x; }) +
         shaped('c', "floor", [](int x) { return x / 2 + 1; }) + shaped('d', "floor", [](int x) { return x / 2 + 9; }) +
         shaped('e', "floor", [](int x) { return 16 - x / 2; }) + shaped('f', "floor", [](int x) { return 8 - x / 2; });
}

TEST(Slopes, CrestsValleysAndChangesOfSlopeCostNoSpeedAndNoGround) {
  expect_smooth_run(Scene{hills, hill_tiles()}, 150);
}

TEST(Slopes, ABodyStaysOnThemAtTenTimesTheSpeed) {
  expect_smooth_run(Scene{hills, hill_tiles() + "[tuning]\nrun_accel = 4\nground_friction = 0.12"}, 19);
}

TEST(Slopes, ABodyAtRestDoesNotCreep) {
  Scene scene{hills, hill_tiles()};
  scene.place(50, 0).until(EventKind::Land);
  const Player rested = scene.player();
  EXPECT_EQ(scene.for_ticks(100).player(), rested);
}

/// Leans right until nothing moves any more, and then expects that to last.
void expect_comes_to_rest(Scene& scene) {
  const Point rest = scene.hold(Right).for_ticks(80).player().box().corner();
  for (int tick = 0; tick < 30; ++tick) {
    ASSERT_EQ(scene.for_ticks(1).player().box().corner(), rest);
    ASSERT_TRUE(scene.player().grounded);
  }
}

TEST(Slopes, NoJitterWhereASlopeMeetsAWall) {
  Scene uphill{R"(
    ...#
    1./#
    ####
  )"};
  expect_comes_to_rest(uphill);
  EXPECT_EQ(uphill.player().box().corner(), (Point{38, 5}));

  Scene downhill{R"(
    1..#
    ##\#
    ####
  )"};
  expect_comes_to_rest(downhill);
  EXPECT_EQ(downhill.player().box().right(), 48);
}

TEST(Slopes, ABodyThatRunsIntoAWedgeWalksOutAgain) {
  Scene under_a_roof{R"(
    1./#
    ####
  )"};
  Scene under_a_slope{R"(
    1.a#
    ####
  )",
                      shaped('a', "ceiling", [](int x) { return x + 1; })};
  for (Scene* scene : {&under_a_roof, &under_a_slope}) {
    expect_comes_to_rest(*scene);
    EXPECT_EQ(scene->player().box().right(), 37);
    EXPECT_EQ(scene->hold(Left).for_ticks(30).player().x, 0);
  }
}

TEST(OneWays, NeverCatchARisingBodyOrHoldOneHalfInside) {
  for (int start_y = 17; start_y < 70; ++start_y) {
    Scene scene{R"(
      .
      .
      =
      .
      1
      #
    )"};
    scene.place(3, start_y).player().vy = Fixed::whole(-3);
    for (int tick = 1; tick < 10; ++tick) ASSERT_NEAR(px(scene.for_ticks(1).player().vy), -3 + 0.3 * tick, 1e-3);
    scene.until(EventKind::Land);
    const int feet = scene.player().box().bottom();
    ASSERT_TRUE(feet == 32 || feet == 80) << "from " << start_y << " it rests at " << feet;
  }
}

constexpr const char* open_air = R"(
  ....................
  ....................
  ....................
  ....................
  ....................
  ....................
  ....................
  ....................
  ..........1.........
  ....................
  ....................
  ....................
  ....................
  ....................
)";

/// Calls `check` with a scene whose player rides each kind of mover, at slow, uneven and extreme speeds.
void for_each_ride(const std::function<void(Scene&)>& check) {
  for (const double speed : {0.05, 0.7, 1.0, 3.3, 64.0}) {
    for (const char* kind : {"one_way = false", "one_way = true"}) {
      SCOPED_TRACE(std::to_string(speed) + " " + kind);
      Scene scene{open_air, mover({32, 4}, "[[152, 144], [155, 139], [90, 200], [90, 100], [250, 110]]", speed, kind)};
      check(scene);
    }
  }
}

TEST(Riders, NeverJitterOrLeaveTheirPlace) {
  for_each_ride([](Scene& scene) {
    for (int tick = 0; tick < 500; ++tick) {
      scene.for_ticks(1);
      ASSERT_EQ(scene.player().box().corner() - scene.solid().corner(), (Point{11, -11})) << tick;
      ASSERT_TRUE(scene.player().grounded) << tick;
    }
  });
}

TEST(Riders, CanJumpOnEveryTick) {
  for_each_ride([](Scene& scene) {
    scene.setup.tuning.coyote_ticks = scene.setup.tuning.air_jumps = 0;
    for (int tick = 0; tick < 200; ++tick) {
      Scene jumper = scene.for_ticks(1);
      ASSERT_EQ(jumper.tap(Jump).count(EventKind::Jump), 1) << tick;
    }
  });
}

TEST(Riders, AreCarriedOnceWhenTheyStandOnTwo) {
  Scene scene{open_air, mover({16, 8}, "[[152, 144], [252, 144]]", 2) + mover({16, 8}, "[[168, 144], [268, 144]]", 2)};
  EXPECT_EQ(scene.for_ticks(20).player().x, 163 + 40);
}

TEST(Riders, AreNotPushedAndCarriedByTheSameSolid) {
  Scene scene{open_air, "[[mover]]\ncells = ['#.', '##']\npath = [[147, 128], [247, 128]]\nspeed = 3"};
  EXPECT_EQ(scene.for_ticks(10).player().x, 163 + 30);
}

TEST(FalseCrushes, NoSolidKillsInTheOpen) {
  const std::string floating = "[tuning]\ngravity = 0.01\nmax_fall = 0.01";
  const Point untouched = Scene{open_air, floating}.for_ticks(300).player().box().corner();
  for (const double speed : {0.5, 3.0, 64.0}) {
    for (const char* path : {"[[100, 110], [200, 110]]", "[[200, 110], [100, 110]]", "[[150, 200], [150, 60]]",
                             "[[150, 60], [150, 140]]", "[[110, 80], [160, 160]]", "[[200, 170], [120, 90]]"}) {
      Scene scene{open_air, mover({40, 40}, path, speed, "repeat = 'once'") + floating};
      scene.for_ticks(300);
      EXPECT_NE(scene.player().box().corner(), untouched) << path << " at " << speed;
      EXPECT_EQ(scene.count(EventKind::Death) + scene.count(EventKind::Rescue), 0) << path << " at " << speed;
    }
  }
}

TEST(FalseCrushes, ALiftWithARoofIsSafeInEitherOrder) {
  const std::string floor = mover({32, 4}, "[[152, 144], [152, 200]]", 3, "repeat = 'once'");
  const std::string roof = mover({32, 4}, "[[152, 129], [152, 185]]", 3, "repeat = 'once'");
  for (const std::string& lift : {floor + roof, roof + floor}) {
    Scene scene{open_air, lift};
    EXPECT_EQ(scene.for_ticks(30).player().box().corner(), (Point{163, 189}));
    EXPECT_EQ(scene.count(EventKind::Rescue), 0);
  }
}

TEST(FalseCrushes, ASolidThatStopsFlushWithABodyAtAWallLeavesItAlive) {
  Scene scene{R"(
    ..1.#
    #####
  )",
              mover({16, 16}, "[[0, 0], [38, 0]]", 7)};
  EXPECT_EQ(scene.for_ticks(60).player().box().right(), 64);
  EXPECT_EQ(scene.count(EventKind::Death), 0);
}

}  // namespace
}  // namespace frogstep::sim
