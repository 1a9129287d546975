#include <gmock/gmock.h>

#include "support/process.hpp"

namespace frogstep::test {
namespace {

using testing::HasSubstr;

TEST(Usage, HelpShowsExamples) {
  const Finished run = run_frogstep({"--help"});
  EXPECT_EQ(run.exit_code, 0);
  EXPECT_THAT(run.out, HasSubstr("Examples:"));
}

TEST(Usage, VersionNamesTheProgram) {
  const Finished run = run_frogstep({"--version"});
  EXPECT_EQ(run.exit_code, 0);
  EXPECT_THAT(run.out, testing::MatchesRegex("frogstep [0-9]+\\.[0-9]+\\.[0-9]+\n"));
}

TEST(Usage, AnUnknownFlagIsRefusedByName) {
  const Finished run = run_frogstep({"--frobnicate"});
  EXPECT_EQ(run.exit_code, 2);
  EXPECT_THAT(run.err, HasSubstr("--frobnicate"));
}

TEST(Usage, NoCommandIsRefusedWithTheList) {
  const Finished run = run_frogstep({});
  EXPECT_EQ(run.exit_code, 2);
  EXPECT_THAT(run.err, HasSubstr("Usage:"));
}

}  // namespace
}  // namespace frogstep::test
