#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "common/system/installation.hpp"
#include "tests/support/programs/programs.hpp"
#include "tests/support/scratch_folder.hpp"

namespace redoubt {
namespace {

nlohmann::json selfplay(std::vector<std::string> flags) {
  flags.insert(flags.begin(),
               {"redoubt-admin", "selfplay", "--game", "invasion", "--matches", "2", "--json"});
  Program program(flags);
  EXPECT_EQ(program.finish(), 0) << program.errors();
  return nlohmann::json::parse(program.output());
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

  const ScratchFolder folder;
  std::filesystem::copy(file, folder.path() / "isle.TOML");
  std::filesystem::copy(file.parent_path() / "tutorial.svg", folder.path() / "isle.svg");
  EXPECT_EQ(selfplay({"--board", (folder.path() / "isle.TOML").string()}), by_key);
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

TEST(Selfplay, GivesTheSameOnAnyNumberOfThreadsAndCountsADrawForNoLevel) {
  const auto tied = [](const char* threads) {
    Program program({"redoubt-admin", "selfplay", "--game", "starfall", "--set", "empires=2",
                     "--set", "rounds=1", "--set", "race_1=1", "--set", "race_2=1", "--levels",
                     "easy,medium", "--threads", threads, "--json"});
    EXPECT_EQ(program.finish(), 0) << program.errors();
    return nlohmann::json::parse(program.output());
  };
  const auto report = tied("1");
  EXPECT_EQ(tied("3"), report);
  EXPECT_EQ(report["wins"]["draw"], 10);
  EXPECT_EQ(report["wins_by_level"], (nlohmann::json{{"easy", 0}, {"medium", 0}}));
  EXPECT_EQ(report["win_rates_by_level"]["easy"]["high"], 0.278);
}

TEST(Selfplay, ClimbsTheLadderFromRandomPlay) {
  const auto ladder = selfplay({"--board", "tutorial", "--set", "rounds=1", "--ladder"})["ladder"];
  ASSERT_EQ(ladder.size(), 5);
  EXPECT_EQ(ladder[0]["levels"], nlohmann::json::array({"random", "simple"}));
  EXPECT_EQ(ladder[4]["levels"], nlohmann::json::array({"hard", "impossible"}));
  EXPECT_EQ(ladder[4]["finished"], 2);
}

TEST(Selfplay, NamesWhatIsWrongWithItsFlags) {
  const std::vector<std::tuple<std::string, std::string, std::string>> cases{
      {"--set", "rounds", "KEY=NUMBER"},
      {"--set", "rounds=2x", "KEY=NUMBER"},
      {"--set", "round=2", "rounds"},
      {"--set", "rounds=0", "must be from 1"},
      {"--levels", "hard,harder", "no bot level 'harder'"}};
  for (const auto& [flag, value, cause] : cases) {
    Program program({"redoubt-admin", "selfplay", "--game", "invasion", flag, value});
    EXPECT_EQ(program.finish(), 2) << value;
    EXPECT_THAT(program.errors(), testing::HasSubstr(cause));
  }
}

}  // namespace
}  // namespace redoubt
