// Runs the generic suite on the built-in games, and on the template's.
#include "server/testing/game_suite.hpp"

#include <set>

#include <gmock/gmock.h>

#include "common/system/installation.hpp"
#include "server/games/games.hpp"
#include "server/library/library.hpp"
#include "smugglers/game.hpp"
#include "tests/fog.hpp"
#include "tests/server/games/fog_readings.hpp"
#include "tests/support/match/spies.hpp"
#include "tests/support/scratch_folder.hpp"

namespace redoubt {
namespace {

GameEntry built_in(std::string_view key) {
  const std::vector<GameEntry> games = built_in_games();
  return *std::ranges::find(games, key, &GameEntry::key);
}

GameEntry template_game() {
  static const std::string folder = checkout() / "docs/template/data/smugglers";
  GameEntry game = smugglers::entry();
  game.data_folder = folder;
  return game;
}

std::vector<Subject> subjects() {
  const Settings small_map{{"factions", 3},      {"shape", 0},        {"columns", 16}, {"rows", 16},
                           {"least_region", 12}, {"most_region", 24}, {"rounds", 14}};
  const Settings small_galaxy{
      {"empires", 3}, {"width", 70}, {"height", 60}, {"most_planets", 3}, {"rounds", 14}};
  return {{built_in("invasion"), disguise_invasion},
          {built_in("invasion"), disguise_invasion, "tutorial"},
          {built_in("invasion"), disguise_invasion, "usa", {{"together", 1}}},
          {.game = built_in("conquest"),
           .fog = disguise_conquest,
           .settings = {{"rounds", 10}},
           .resolves_in_stages = true},
          {.game = built_in("conquest"),
           .fog = disguise_conquest,
           .board = "globe",
           .settings = {{"rounds", 4}, {"team_size", 2}, {"luck", 1}},
           .resolves_in_stages = true},
          {built_in("frontier"), disguise_frontier, "", small_map},
          {built_in("frontier"), disguise_frontier, "tutorial", {{"rounds", 14}}},
          {built_in("frontier"), disguise_frontier, "", {{"mode", 1}}},
          {built_in("frontier"), disguise_frontier, "", {{"mode", 2}}},
          {built_in("skirmish"), disguise_skirmish},
          {.game = built_in("starfall"),
           .fog = disguise_starfall,
           .settings = small_galaxy,
           .resolves_in_stages = true},
          {.game = built_in("starfall"),
           .fog = disguise_starfall,
           .board = "tutorial",
           .settings = {{"rounds", 20}},
           .resolves_in_stages = true},
          {.game = spies::entry(),
           .fog = disguise_spies,
           .make_ruleset = [] { return spies::ruleset({{"rounds", 30}}); }},
          {template_game(), smugglers::swap_hidden_cards}};
}

TEST(GameSuite, CoversEveryBoardOfEveryShippedGame) {
  Library library(built_in_games());
  library.load_shipped(shipped_data());
  std::set<Digest> covered;
  for (const Subject& subject : subjects()) {
    if (const auto ruleset =
            library.for_new_match(std::string(subject.game.key), subject.board, {})) {
      covered.insert((*ruleset)->edition->hash);
    }
  }
  EXPECT_EQ(covered.size(), library.offers().size());
}

INSTANTIATE_TEST_SUITE_P(Games, AnyGame, testing::ValuesIn(subjects()));

TEST(GameSuite, TheSecrecyTestCatchesEachKindOfLeak) {
  for (std::int64_t leak = spies::kNone + 1; leak < spies::kLeaks; ++leak) {
    EXPECT_TRUE(
        test_secrecy(spies::ruleset({{"rounds", 30}, {"leak", leak}}), disguise_spies, 13).leak)
        << "leak " << leak;
  }
}

}  // namespace
}  // namespace redoubt
