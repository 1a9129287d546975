#include <set>

#include <gtest/gtest.h>

#include "laws/property.hpp"

namespace frogstep::laws {
namespace {

using namespace sim;

// The laws would prove little if random matches never came to the hard cases.
TEST(Trials, ReachEveryEventEveryDeathAndEveryRescue) {
  std::set<std::string_view> seen;
  std::set<Direction> crushes;
  for_all_trials([&](const Trial& trial) {
    State state = trial.first_state();
    for (const Inputs& inputs : trial.inputs) {
      for (const Event& event : step(state, trial.setup, inputs)) {
        seen.insert(name_of(event.kind));
        if (event.cause) seen.insert(name_of(*event.cause));
        if (event.rule) seen.insert(name_of(*event.rule));
        if (event.cause == DeathCause::Squish) crushes.insert(*event.direction);
      }
    }
  });
  const auto expect_all = [&](const auto& names) {
    for (const char* name : names) EXPECT_TRUE(seen.contains(name)) << name;
  };
  expect_all(names_of<EventKind>);
  expect_all(names_of<DeathCause>);
  expect_all(names_of<RescueRule>);
  EXPECT_EQ(crushes.size(), 4U);
}

}  // namespace
}  // namespace frogstep::laws
