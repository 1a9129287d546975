#include <boost/json/parse.hpp>
#include <gmock/gmock.h>

#include "support/process.hpp"

namespace frogstep::test {
namespace {

TEST(Bench, TimesTheSameWholeMatchOnEveryRun) {
  const auto bench = [](const std::string& turns) {
    return boost::json::parse(run_frogstep({"bench", "--json", "--turns", turns}).out);
  };
  const boost::json::value once = bench("1");
  const boost::json::value thrice = bench("3");
  EXPECT_EQ(once.at("ticks"), 3600);
  EXPECT_EQ(once.at("hash"), thrice.at("hash"));
  EXPECT_GT(thrice.at("fastest_ns_per_tick").as_int64(), 0);
  EXPECT_GE(thrice.at("ns_per_tick").as_int64(), thrice.at("fastest_ns_per_tick").as_int64());
}

TEST(Bench, RefusesAnUnknownArenaByName) {
  const Finished run = run_frogstep({"bench", "--arena", "nowhere"});
  EXPECT_EQ(run.exit_code, 2);
  EXPECT_THAT(run.err, testing::HasSubstr("nowhere"));
}

}  // namespace
}  // namespace frogstep::test
