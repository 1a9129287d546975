#include <boost/json/parse.hpp>
#include <gmock/gmock.h>

#include "support/process.hpp"

namespace frogstep::test {
namespace {

using testing::HasSubstr;

class ReplayCommand : public testing::Test {
 protected:
  std::string record(const std::string& name, const std::string& script) const {
    std::string path = folder.write(name, "");
    const Finished run = run_frogstep(
        {"sim", "--arena", arena, "--players", "2", "--inputs", "-", "--ticks", "200", "--record", path}, script);
    EXPECT_EQ(run.exit_code, 0) << run.err;
    return path;
  }

  static Finished replay(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), "replay");
    return run_frogstep(arguments);
  }

  /// Runs a line of bash in which `frogstep` is the built program, and `$1` and so on are the arguments.
  static Finished shell(const std::string& line, std::vector<std::string> arguments) {
    const std::string prelude = R"(set -o pipefail; PATH=$(dirname "$0"):$PATH; )";
    arguments.insert(arguments.begin(), {"bash", "-c", prelude + line, program_path("frogstep")});
    return Process{{arguments}}.wait();
  }

  TempDir folder;
  std::string arena = folder.write("Ann's yard.toml", "grid = '''\n......\n^1..2.\n######\n'''\n");
  std::string match = record("all/match.frog", "0 1 right\n30 2 jump\n50 1 left\n90 2 leave\n120 2 join x=-90");
};

TEST_F(ReplayCommand, VerifyGivesTheHashOfTheTracesLastLine) {
  const Finished run = replay({"verify", match, "--json"});
  EXPECT_EQ(run.exit_code, 0);
  const boost::json::value entry = boost::json::parse(run.out).at("replays").at(0);
  EXPECT_EQ(entry.at("file"), match.c_str());
  EXPECT_EQ(entry.at("status"), "verified");
  EXPECT_EQ(entry.at("ticks"), 200);
  EXPECT_EQ(entry.at("hash"), boost::json::parse(replay({"trace", match, "--from", "200"}).out).at("hash"));
}

TEST_F(ReplayCommand, VerifySearchesFoldersAndExitsWithTheWorst) {
  std::string bytes = read_file(match);
  folder.write("all/deep/er/CUT.FROG", bytes.substr(0, bytes.size() - 1));
  folder.write("all/notes.txt", "not a replay");
  EXPECT_EQ(replay({"verify", folder / "all"}).exit_code, 3);

  bytes[bytes.size() - 100] ^= 1;
  folder.write("all/flipped.frog", bytes);
  const Finished run = replay({"verify", folder / "all", "--junit", folder / "report.xml"});
  EXPECT_EQ(run.exit_code, 2);
  EXPECT_THAT(run.out, HasSubstr("3 replays: 1 damaged, 1 unfinished, 1 verified"));
  EXPECT_THAT(run.err, testing::ContainsRegex("flipped.frog: damaged: .* byte [0-9]+ .* last good tick is 180"));
  EXPECT_THAT(read_file(folder / "report.xml"), HasSubstr(R"(tests="3" failures="1" errors="1")"));
}

TEST_F(ReplayCommand, FindingNoReplayIsRefused) {
  folder.write("empty/notes.txt", "");
  EXPECT_EQ(replay({"verify", folder / "empty"}).exit_code, 2);
  EXPECT_EQ(replay({"check", folder / "empty"}).exit_code, 2);
}

TEST_F(ReplayCommand, EachCommandRefusesAFileThatIsMissingOrNoReplayByName) {
  for (const std::string& file : {folder / "missing.frog", arena}) {
    for (const char* command : {"verify", "check", "info", "trace", "inputs", "explain"}) {
      const Finished run = replay({command, file});
      EXPECT_EQ(run.exit_code, 2) << command;
      EXPECT_THAT(run.err, HasSubstr(file)) << command;
    }
    EXPECT_THAT(replay({"diff", match, file}).err, HasSubstr(file));
    EXPECT_THAT(replay({"rerun", file, "--record", folder / "new.frog"}).err, HasSubstr(file));
  }
}

TEST_F(ReplayCommand, AProgressBarShowsOnATerminalAlone) {
  record("all/other.frog", "");
  EXPECT_EQ(replay({"verify", folder / "all"}).err, "");
  const std::string on_a_terminal =
      R"(python3 -c 'import pty, sys; pty.spawn(sys.argv[1:])' frogstep replay verify "$1")";
  EXPECT_THAT(shell(on_a_terminal, {folder / "all"}).out, HasSubstr("...] 1/2"));
}

TEST_F(ReplayCommand, CheckGoesRedOnAChangeUntilItIsAccepted) {
  EXPECT_EQ(replay({"check", folder / "all"}).exit_code, 0);
  folder.write("Ann's yard.toml", read_file(arena) + "[tuning]\nground_friction = 0.5\n");
  EXPECT_EQ(replay({"check", folder / "all", "--markdown", folder / "check.md"}).exit_code, 1);
  EXPECT_THAT(read_file(folder / "check.md"), HasSubstr("| `players[0].vx` | "));
  EXPECT_EQ(replay({"check", folder / "all", "--accept"}).exit_code, 0);
  EXPECT_EQ(replay({"check", folder / "all"}).exit_code, 0);
}

TEST_F(ReplayCommand, DiffOfARerunNamesTheTickAndTheFields) {
  ASSERT_EQ(replay({"rerun", match, "--set", "jump_speed=2.5", "--record", folder / "low.frog"}).exit_code, 0);
  const Finished run = replay({"diff", match, folder / "low.frog", "--json"});
  EXPECT_EQ(run.exit_code, 1);
  const boost::json::value difference = boost::json::parse(run.out);
  EXPECT_EQ(difference.at("first_input_tick"), nullptr);
  EXPECT_EQ(difference.at("first_state_tick"), 31);
  EXPECT_THAT(run.out, testing::ContainsRegex(R"(\{"path":"players\[1\].vy","a":-[0-9.]+,"b":-2.5\})"));
  EXPECT_EQ(replay({"verify", folder / "low.frog"}).exit_code, 0);
}

TEST_F(ReplayCommand, RerunNeverOverwritesItsSource) {
  const std::string before = read_file(match);
  EXPECT_EQ(replay({"rerun", match, "--record", folder / "all/../all/match.frog"}).exit_code, 2);
  EXPECT_TRUE(read_file(match) == before);
}

TEST_F(ReplayCommand, AReportFlagWithoutItsFileDoesNotOverwriteTheFirstReplay) {
  const std::string before = read_file(match);
  const std::string other = record("other.frog", "");
  EXPECT_EQ(replay({"verify", "--junit", match, other}).exit_code, 2);
  EXPECT_EQ(replay({"check", "--markdown", match, other}).exit_code, 2);
  EXPECT_TRUE(read_file(match) == before);
}

TEST_F(ReplayCommand, EachCommandMakesTheSameOfAPipeAsOfAFile) {
  folder.write("Ann's yard.toml", read_file(arena) + "[tuning]\nground_friction = 0.5\n");
  for (const std::string command : {"verify", "check", "info", "trace", "inputs", "explain", "rerun --record >(cat)"}) {
    const Finished file = shell("frogstep replay " + command + R"( - <"$1" | cat)", {match});
    const Finished pipe = shell(R"(cat "$1" | frogstep replay )" + command + " - | cat", {match});
    EXPECT_EQ(pipe.exit_code, command == "check" ? 1 : 0) << command << pipe.err;
    EXPECT_TRUE(!pipe.out.empty() && pipe.out == file.out) << command;
  }
}

TEST_F(ReplayCommand, AResultThatCannotBeWrittenIsAFailure) {
  for (const std::string command : {"verify --json", "diff \"$1\"", "trace"}) {
    const Finished run = shell("frogstep replay " + command + R"( "$1" >/dev/full)", {match});
    EXPECT_EQ(run.exit_code, 2) << command;
    EXPECT_THAT(run.err, HasSubstr("standard output cannot be written")) << command;
  }
}

TEST_F(ReplayCommand, InputsPipedThroughTheCommandThatHeadsThemGiveTheSameHashes) {
  // A server's inputs, with substituted and late ones among them, under today's game whatever that is.
  const std::string online =
      folder.write("online.frog", read_file(source_path("replays/golden/matches/goat_lossy.frog")));
  ASSERT_EQ(replay({"check", "--accept", online}).exit_code, 0);
  for (const std::string& file : {match, online}) {
    const Finished run = shell(R"(again=$(frogstep replay inputs "$1" | sed -n '1s/^# //p')
      frogstep replay inputs "$1" | eval "$again --trace -" | frogstep replay diff "$1" /dev/stdin)",
                               {file});
    EXPECT_EQ(run.exit_code, 0) << run.err;
    EXPECT_THAT(run.out, HasSubstr("identical"));
  }
}

TEST_F(ReplayCommand, TraceIsTheSameAsTheOneThatSimWrites) {
  const std::string script = replay({"inputs", match}).out;
  const Finished run =
      run_frogstep({"sim", "--arena", arena, "--inputs", "-", "--ticks", "200", "--trace", "-"}, script);
  EXPECT_TRUE(replay({"trace", match}).out == run.out);
  const std::string part = replay({"trace", match, "--from", "30", "--to", "32"}).out;
  EXPECT_EQ(std::ranges::count(part, '\n'), 3);
  EXPECT_THAT(run.out, HasSubstr(part));
  EXPECT_EQ(replay({"trace", match, "--from", "201"}).exit_code, 2);
}

TEST_F(ReplayCommand, InfoAndExplainAgreeOnTheDeath) {
  const boost::json::value info = boost::json::parse(replay({"info", match, "--json"}).out);
  EXPECT_EQ(info.at("end"), "tick_limit");
  const boost::json::value& death = info.at("marks").at(0);
  EXPECT_EQ(death.at("cause"), "hazard");
  EXPECT_THAT(replay({"explain", match, "--seat", "1"}).out,
              testing::StartsWith("tick " + std::to_string(death.at("tick").as_int64()) + " "));
  EXPECT_EQ(replay({"explain", match, "--seat", "3"}).exit_code, 2);
}

}  // namespace
}  // namespace frogstep::test
