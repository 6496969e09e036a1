#include "common/board/board_file.hpp"
#include "common/system/installation.hpp"
#include "proto/catalogue.pb.h"
#include "tests/server/games/invasion/scene.hpp"
#include "tests/support/errors.hpp"

namespace redoubt::invasion {
namespace {

std::string fault_of(const pb::Board& board, const Settings& settings = {}) {
  return error_of([&] { Invasion(GameSource(shipped_rules(), "rules.toml", board, settings)); });
}

TEST(InvasionData, ShipsTheRulebooksArmiesAndAWholeDeckForTheUsualBoard) {
  const pb::Board board = load_board(shipped_data() / "games/invasion/boards/usa.toml");
  const Invasion game(GameSource(shipped_rules(), "rules.toml", board, {}));
  const Data& data = game.data();
  EXPECT_THAT(data.sides[kDefender].army.values, ElementsAre(24, 9, 12, 9, 6, 24, 10));
  EXPECT_THAT(data.sides[kEast].army.values, ElementsAre(24, 9, 12, 9, 6, 0, 0));
  EXPECT_EQ(data.cards.size(), 30);
  EXPECT_EQ(std::ranges::count(data.cards, Card::Effect::kMuster, &Card::effect), 24);
  EXPECT_EQ(data.cities.size(), 30);
}

TEST(InvasionData, LeavesOutCardsForPlacesThatTheBoardLacks) {
  const Invasion game(GameSource(shipped_rules(), "rules.toml", small_board("W-N"), {}));
  Names names;
  for (const Card& card : game.data().cards) names.push_back(card.name);
  EXPECT_THAT(names, Contains("County Fair Muster"));
  EXPECT_THAT(names, Not(Contains("Timber Crews")));
  EXPECT_THAT(names, Not(Contains("Assembly Line")));
}

TEST(InvasionData, ABoardMayHaveTwoSides) {
  pb::Board board = small_board(
      "W-A:city",
      "sides = [{ key = 'defender', name = 'Home', colour = '#000000', emblem = 'star' },"
      "{ key = 'west', name = 'Away', colour = '#ffffff', emblem = 'circle' }]");
  EXPECT_EQ(
      fault_of(board),
      "Invasion cannot be played on 'Small': E is a zone of 'east', which is not an invader.");
  for (pb::BoardPlace& place : *board.mutable_places()) {
    if (place.zone() != "west") place.clear_zone();
  }
  const Invasion game(GameSource(shipped_rules(), "rules.toml", board, {}));
  EXPECT_EQ(game.catalogue().sides_size(), 2);
  EXPECT_EQ(game.catalogue().sides(1).team(), "invaders");
}

TEST(InvasionData, ABoardThatLacksWhatTheGameNeedsIsRefused) {
  pb::Board board = small_board("W-A:city");
  board.mutable_places(0)->add_links(99);
  EXPECT_THAT(fault_of(board), HasSubstr("A has a link to no other place"));
  board = small_board("W-A:city");
  board.mutable_places(0)->clear_features();
  EXPECT_THAT(fault_of(board), HasSubstr("it needs a territory with a city"));
  EXPECT_THAT(fault_of(small_board("W A")), HasSubstr("a place with zone = \"west\" that links"));
}

TEST(InvasionData, AFaultIsNamedWithItsLine) {
  const std::string card = "cards = [{ name = 'X', story = 'So.', ";
  const std::vector<std::pair<std::string, std::string>> faults = {
      {"round = 3", "Unknown key 'round'. Did you mean 'rounds'?"},
      {"stack_limit = 0", "'stack_limit' must be a whole number from 1 to 12."},
      {"setup_per_city = 6", "'setup_per_city' must be a whole number from 1 to 5."},
      {"first_wave = { bomber = 7 }", "The first wave has 7 of 'bomber', but an army has only 6."},
      {"invader_army = { partisan = 1 }", "Unknown key 'partisan'."},
      {"invader_army = {}", "'invader_army' has no units."},
      {"strikes = { die = 6, kills_on = 7 }", "'kills_on' must be a whole number from 1 to 6."},
      {"sides = []", "'sides' must list the defender and then one to three invaders."},
      {"sides = [{ key = 'a', name = 'A', colour = 'red', emblem = 'star' }, {}]", "'colour' must"},
      {"sides = [{ key = 'a', name = 'A', colour = '#000000', emblem = 'star' }, {}]",
       "The first side's key must be \"defender\"."},
      {card + "effect = 'nuke' }]", "'effect' cannot be 'nuke'; choose from muster, strike,"},
      {card + "effect = 'muster', units = 1, kinds = ['laser'] }]", "'kinds' cannot be 'laser'"},
      {card + "effect = 'muster', units = 1 }]", "'kinds' must list"},
      {card + "effect = 'strike', shots = 1, mark = 'oil', city = 'A' }]", "A card may have only"},
      {card + "effect = 'lasers', bonus = 1, units = 4 }]", "Unknown key 'units'."},
  };
  for (const auto& [rules, message] : faults) {
    EXPECT_THAT(fault_of(small_board("W-A", rules)), HasSubstr("[rules] of Small:1: " + message));
  }
}

TEST(InvasionData, SettingsAreCheckedAndShowInTheRulesPage) {
  const pb::Board board = small_board("W-A:city-B:city");
  EXPECT_EQ(fault_of(board, {{"cities_to_win", 3}}),
            "The setting 'cities_to_win' is 3; it must be from 1 to 2.");
  EXPECT_THAT(fault_of(board, {{"fogg", 1}}), HasSubstr("Did you mean 'fog'?"));
  const Invasion game(GameSource(shipped_rules(), "rules.toml", board,
                                 {{"fog", 0}, {"rounds", 7}, {"cities_to_win", 1}}));
  for (const char* words : {"Fog is off", "end of round 7", "hold 1 of the 2 cities"}) {
    EXPECT_THAT(game.catalogue().help(), HasSubstr(words));
  }
}

TEST(InvasionData, TheCatalogueListsEachNumberThatTheGameUses) {
  const Scene scene("W-A");
  const pb::Catalogue& catalogue = scene.game.catalogue();
  EXPECT_EQ(catalogue.events(index_of(News::kDefenderWon)).key(), "defender_won");
  EXPECT_EQ(catalogue.commands(index_of(Order::kStay)).key(), "stay");
  EXPECT_EQ(catalogue.outcomes(index_of(Fate::kStayed)).key(), "stayed");
  EXPECT_EQ(catalogue.purposes(index_of(Purpose::kCard)).key(), "card");
  EXPECT_TRUE(catalogue.decisions(index_of(Phase::kRegroup)).suggested());
}

TEST(InvasionState, WithANumberOutOfRangeInAnyCellDoesNotLoad) {
  const Scene scene("W-A", "cards = [{ name = 'X', story = 'So.', effect = 'lasers', bonus = 1 }]");
  const Save whole = scene.game.encode(scene.state);
  ASSERT_EQ(scene.game.decode(whole), scene.state);
  for (const auto& [name, table] : whole.tables) {
    for (std::size_t column = 0; column < table.width; ++column) {
      for (const std::int64_t junk : {-2, 5'000'000}) {
        Save damaged = whole;
        damaged.tables[name].cells[column] = junk;
        EXPECT_THROW(scene.game.decode(damaged), DamagedSave) << name << " " << column;
      }
    }
  }
}

TEST(InvasionState, ThatCannotBeIsNamed) {
  const auto fault_after = [](auto damage) {
    Scene scene("W-A-B:city");
    damage(scene);
    return scene.game.broken_invariant(scene.state).value_or("none");
  };
  EXPECT_EQ(fault_after([](Scene& scene) { scene.put(kWest, "A", Kinds(6, kInfantry)); }),
            "A holds too many pieces.");
  EXPECT_EQ(fault_after([](Scene& scene) { scene.put(kDefender, "W"); }),
            "W has an owner that cannot hold it.");
  EXPECT_EQ(fault_after([](Scene& scene) { scene.put(kDefender, "A", {kLaser}); }),
            "Defender Laser is not in a city of its side.");
  EXPECT_EQ(fault_after([](Scene& scene) { scene.state.pieces.back().place = scene.at("A"); }),
            "East Bomber is in another side's territory.");
  EXPECT_EQ(fault_after([](Scene& scene) { scene.state.pieces[0].kind = kBomber; }),
            "A piece has changed kind.");
  EXPECT_EQ(fault_after([](Scene& scene) { scene.state.round = 11; }), "The round is 11.");
}

}  // namespace
}  // namespace redoubt::invasion
