// What a board of a map maker's own gets without asking, and what it may add.
#include "proto/catalogue.pb.h"
#include "tests/server/games/invasion/scene.hpp"
#include "tests/support/errors.hpp"

namespace redoubt::invasion {
namespace {

pb::Board with_zones_of(pb::Board board, const Names& sides) {
  for (pb::BoardPlace& place : *board.mutable_places()) {
    if (std::ranges::find(sides, place.zone()) == sides.end()) place.clear_zone();
  }
  return board;
}

Invasion game_on(const pb::Board& board) {
  return Invasion(GameSource(shipped_rules(), "rules.toml", board, {}));
}

Names side_names(const pb::Board& board) {
  const Invasion game = game_on(board);
  Names names;
  for (const pb::Side& side : game.catalogue().sides()) names.push_back(side.name());
  return names;
}

std::string fault_in_rules(const std::string& rules) {
  return error_of([&] { game_on(small_board("W-Anvil:city", rules)); });
}

TEST(InvasionOwnBoard, HasTheInvadersThatItGivesZones) {
  const pb::Board board = small_board("W-A:city");
  EXPECT_THAT(side_names(with_zones_of(board, {"east"})), ElementsAre("Defender", "East"));
  EXPECT_THAT(side_names(with_zones_of(board, {"east", "west"})),
              ElementsAre("Defender", "West", "East"));
  EXPECT_THAT(error_of([&] { game_on(with_zones_of(board, {})); }),
              HasSubstr("it needs a place under [zones]"));
}

TEST(InvasionOwnBoard, MustGiveAZoneToEachSideThatItLists) {
  const pb::Board board = small_board(
      "W-A:city",
      "sides = [{ key = 'Defender', name = 'Home', colour = '#000000', emblem = 'Star' },"
      "{ key = 'West', name = 'Away', colour = '#ffffff', emblem = 'circle' },"
      "{ key = 'east', name = 'Far', colour = '#ffffff', emblem = 'square' }]");
  EXPECT_THAT(error_of([&] { game_on(with_zones_of(board, {"west"})); }),
              HasSubstr("zone = \"east\""));
  EXPECT_EQ(game_on(with_zones_of(board, {"west", "east"})).catalogue().sides(0).emblem(), "star");
}

TEST(InvasionOwnBoard, IsWonWithFiveInEightOfItsCitiesUnlessItSaysOtherwise) {
  const std::string four = "W-A:city-B:city-C:city-D:city";
  EXPECT_EQ(game_on(small_board("W-A:city")).data().cities_to_win, 1);
  EXPECT_EQ(game_on(small_board(four)).data().cities_to_win, 3);
  EXPECT_EQ(game_on(small_board(four, "cities_to_win = 4")).data().cities_to_win, 4);
  EXPECT_THAT(fault_in_rules("cities_to_win = 2"),
              HasSubstr("'cities_to_win' is 2, but the board's cities number 1."));
}

TEST(InvasionOwnBoard, GetsArmiesForItsCitiesAndInvadersUnlessItStatesAny) {
  const auto data_with = [](const std::string& rules, const Names& sides) {
    const std::string six = "W-A:city-B:city-C:city-D:city-F:city-G:city";
    return game_on(with_zones_of(small_board(six, rules), sides)).data();
  };
  const Data lone = data_with("fixed_armies = false", {"west"});
  EXPECT_EQ(lone.sides[kDefender].army[Kind::kInfantry], 5);
  EXPECT_EQ(lone.sides[kWest].army[Kind::kInfantry], 26);
  const Data three = data_with("fixed_armies = false", {"west", "south", "east"});
  EXPECT_EQ(three.sides[kWest].army[Kind::kInfantry], 8);
  EXPECT_EQ(three.first_wave[Kind::kInfantry], 3);
  EXPECT_EQ(three.later_waves, 3);
  const Data stated = data_with("fixed_armies = false\nlater_waves = 8", {"west", "south", "east"});
  EXPECT_EQ(stated.sides[kWest].army[Kind::kInfantry], 24);
  EXPECT_EQ(stated.sides[kDefender].army[Kind::kInfantry], 24);
}

TEST(InvasionOwnBoard, WithOneInvaderHasRulesThatSpeakOfNoAllies) {
  const Invasion game = game_on(with_zones_of(small_board("W-A:city"), {"west"}));
  EXPECT_THAT(game.catalogue().help(), HasSubstr("West wins by holding 1 of the 1 cities"));
  EXPECT_THAT(game.catalogue().help(), Not(HasSubstr("ally's")));
}

TEST(InvasionOwnBoard, IsToldOfACardForAPlaceThatItLacks) {
  EXPECT_THAT(fault_in_rules("cards = [{ name = 'X', story = 'So.', effect = 'strike', shots = 1, "
                             "region = 'Nroth' }]"),
              HasSubstr("The card 'X' is for the region 'Nroth', which no territory has."));
}

TEST(InvasionTips, AreShownToTheSideThatDecidesWithTheRoundsOwnFirst) {
  Scene scene("W-A-B:city",
              "tips = [{ side = 'West', decision = 'Move', title = 'Any', text = 'Go.' },"
              "{ side = 'west', decision = 'move', round = 2, title = 'Two', text = 'Now.', "
              "places = ['b'] }]");
  EXPECT_THAT(scene.view(kWest).panels,
              ElementsAre(Panel{0, "Tip", {{"Two", "Now.", {scene.at("B")}}}}));
  for (const Seat other : {kDefender, kSouth, kSpectator}) {
    EXPECT_THAT(scene.view(other).panels, IsEmpty());
  }
  scene.state.round = 3;
  EXPECT_THAT(scene.view(kWest).panels, ElementsAre(Panel{0, "Tip", {{"Any", "Go."}}}));
  scene.open(kWest, Phase::kReinforce);
  EXPECT_THAT(scene.view(kWest).panels, IsEmpty());
}

TEST(InvasionTips, ThatCouldNeverBeShownAreRefused) {
  const std::string tip = "{ title = 'T', text = 'So.', ";
  const std::string move = tip + "side = 'west', decision = 'move'";
  const std::vector<std::pair<std::string, std::string>> faults = {
      {tip + "side = 'north', decision = 'move' }", "'side' cannot be 'north'"},
      {tip + "side = 'west', decision = 'fight' }", "'decision' cannot be 'fight'"},
      {tip + "side = 'west', decision = 'setup' }", "Only the defender has a 'setup'"},
      {move + ", places = ['Anvel'] }", "There is no place 'Anvel'. Did you mean 'Anvil'?"},
      {move + " }, " + move + " }", "are for the same side, decision and round."},
  };
  for (const auto& [tips, message] : faults) {
    EXPECT_THAT(fault_in_rules("tips = [" + tips + "]"), HasSubstr(message));
  }
}

}  // namespace
}  // namespace redoubt::invasion
