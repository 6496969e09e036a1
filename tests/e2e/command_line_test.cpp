#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "common/base/installation.hpp"
#include "tests/support/programs/programs.hpp"

namespace redoubt {
namespace {

using testing::HasSubstr;

nlohmann::json selfplay(std::vector<std::string> flags) {
  flags.insert(flags.begin(),
               {"redoubt-admin", "selfplay", "--game", "invasion", "--matches", "2", "--json"});
  Program program(flags);
  EXPECT_EQ(program.finish(), 0) << program.errors();
  return nlohmann::json::parse(program.output());
}

TEST(CommandLines, EveryProgramHasHelpWithExamplesAVersionAndExitsWithTwoOnBadUsage) {
  for (const std::string name : {"redoubt-server", "redoubt-admin", "redoubt-bot"}) {
    Program help({name, "--help"});
    EXPECT_EQ(help.finish(), 0);
    EXPECT_THAT(help.output(), HasSubstr("Examples:\n  " + name));
    Program version({name, "--version"});
    EXPECT_EQ(version.finish(), 0);
    EXPECT_THAT(version.output(), testing::MatchesRegex(name + " [0-9.]+\n"));
    Program wrong({name, "--no-such-flag"});
    EXPECT_EQ(wrong.finish(), 2);
    EXPECT_EQ(wrong.output(), "");
  }
}

TEST(CommandLines, AFailedJobExitsWithOneAndNamesTheCause) {
  TestServer server;
  const ScratchFolder other;
  const auto failure = [](std::vector<std::string> command) {
    Program program(std::move(command));
    EXPECT_EQ(program.finish(), 1);
    return program.errors();
  };
  EXPECT_THAT(failure({"redoubt-server", "--data-dir", other.path(), "--listen",
                       server.url().endpoint.text()}),
              HasSubstr("Address already in use"));
  EXPECT_THAT(failure({"redoubt-server", "--data-dir", other.write("file", "") / "x", "--listen",
                       "127.0.0.1:0"}),
              HasSubstr("file/x is not writable by uid"));
  EXPECT_THAT(failure({"redoubt-admin", "--data-dir", other.path() / "none", "list"}),
              HasSubstr("no database"));
  EXPECT_THAT(failure({"redoubt-admin", "--data-dir", server.data_dir(), "show", "X"}),
              HasSubstr("no match 'X'"));
  EXPECT_THAT(failure({"redoubt-bot", "play", "--server", server.url().text(), "--game", "chess"}),
              HasSubstr("no game 'chess'"));
}

TEST(Selfplay, ASeedGivesTheSameMatches) {
  const auto first = selfplay({"--seed", "1"});
  EXPECT_EQ(first["finished"], 2);
  EXPECT_EQ(first["wins"]["defender"].get<int>() + first["wins"]["invaders"].get<int>(), 2);
  EXPECT_EQ(selfplay({"--seed", "1"}), first);
  EXPECT_NE(selfplay({"--seed", "2"})["signature"], first["signature"]);
}

TEST(Selfplay, TakesABoardByItsKeyOrItsFile) {
  const auto file = shipped_data() / "games/invasion/boards/tutorial.toml";
  const auto by_key = selfplay({"--board", "tutorial"});
  EXPECT_LE(by_key["median_rounds"], 5);
  EXPECT_EQ(selfplay({"--board", file.string()}), by_key);
}

TEST(Selfplay, CountsTheMatchesThatEndBeforeTheRoundLimit) {
  const auto report = selfplay({"--board", "tutorial"});
  const int limit = report["round_limit"];
  const int least = report["least_rounds"];
  const int most = report["most_rounds"];
  EXPECT_LE(least, most);
  EXPECT_LE(most, limit);
  EXPECT_EQ(report["ended_before_limit"], (least < limit ? 1 : 0) + (most < limit ? 1 : 0));
}

TEST(Selfplay, LevelsSwapSidesAndAreCountedApart) {
  const auto wins = selfplay({"--levels", "simple,medium"})["wins_by_level"];
  EXPECT_EQ(wins["simple"].get<int>() + wins["medium"].get<int>(), 2);
  EXPECT_GE(wins["medium"], 1);
}

}  // namespace
}  // namespace redoubt
