#include "tests/server/games/invasion/scene.hpp"

namespace redoubt::invasion {
namespace {

constexpr const char* kNoLasers =
    "lasers = { name = 'Laser', die = 10, kills_on = 5, built_a_turn = 0 }\n";

std::string deck_of(const Names& cards) {
  std::string text = "cards = [";
  char name = 'P';
  for (const std::string& card : cards) {
    text += std::string("{ name = '") + name++ + "', story = 'So.', " + card + " },";
  }
  return text + "]\n";
}

std::string lasers_cards(std::size_t count) {
  return deck_of(Names(count, "effect = 'lasers', bonus = 1"));
}

void deal_whole_deck(Scene& scene) {
  std::ranges::fill(scene.state.cards, Pile::kHand);
  scene.open(kDefender, Phase::kReinforce);
}

Command muster(const Scene& scene, Kind kind, const std::string& place, int skip = 0,
               int card = 0) {
  return scene.order(Order::kPlace, scene.spare(kDefender, kind, skip), place, {card});
}

std::size_t hand_size(const Scene& scene) { return scene.view(kDefender).panels.at(0).rows.size(); }

TEST(InvasionCards, TwoAreDrawnByADieOverThoseLeftAndOnlyTheDefenderSeesThem) {
  Scene scene("W-A", lasers_cards(5));
  scene.open(kEast, Phase::kMove);
  scene.play({}, {2, 4});
  EXPECT_THAT(scene.dice_rolled(), ElementsAre(5, 4));
  EXPECT_THAT(scene.told(kDefender),
              ElementsAre("Round 2: Defender", "Defender draws Q.", "Defender draws T."));
  EXPECT_EQ(hand_size(scene), 2);
  EXPECT_THAT(scene.told(kWest), ElementsAre("Round 2: Defender"));
  EXPECT_THAT(scene.view(kWest).panels, IsEmpty());
}

TEST(InvasionCards, AreReshuffledWhenTheDeckIsEmpty) {
  Scene scene("W-A", lasers_cards(3));
  scene.state.cards = {Pile::kDiscards, Pile::kDeck, Pile::kDiscards};
  scene.open(kEast, Phase::kMove);
  scene.play({}, {1, 2});
  EXPECT_THAT(scene.state.cards, ElementsAre(Pile::kDeck, Pile::kHand, Pile::kHand));
}

TEST(InvasionCards, EachCityRetakenByMoveBattleOrCardEarnsOneMoreNextTurn) {
  Names cards(8, "effect = 'lasers', bonus = 1");
  cards[0] = "effect = 'muster', units = 1, kinds = ['partisan'], behind_lines = true";
  Scene scene("W-A:city-D W-B:city-D W-C:city W-F-D", kNoLasers + deck_of(cards));
  for (const char* place : {"A", "C", "F"}) scene.put(kWest, place);
  scene.put(kWest, "B", {kInfantry});
  const auto units = scene.put(kDefender, "D", Kinds(3, kInfantry));
  scene.state.cards[CardId{0}] = Pile::kHand;
  scene.open(kDefender, Phase::kReinforce);
  scene.play({muster(scene, kPartisan, "C")});
  scene.play(
      {scene.move({units[0]}, {"A"}), scene.move({units[1]}, {"B"}), scene.move({units[2]}, {"F"})},
      {2, 6});
  scene.pass_until(kDefender, Phase::kMove);
  EXPECT_EQ(hand_size(scene), 5);
  scene.play({});
  scene.pass_until(kDefender, Phase::kMove);
  EXPECT_EQ(hand_size(scene), 2);
}

TEST(InvasionCards, BringUnitsOfTheirKindsToTheirArea) {
  Scene scene("W-N1-N2-A", kNoLasers + deck_of({"effect = 'muster', units = 2, "
                                                "kinds = ['partisan'], region = 'plains'"}));
  scene.put(kWest, "N1");
  deal_whole_deck(scene);
  const Command first = muster(scene, kPartisan, "N2");
  const Command second = muster(scene, kPartisan, "N2", 1);
  EXPECT_THAT(scene.targets(scene.options({}, first.pieces)), ElementsAre("P N2"));
  EXPECT_EQ(scene.verdict({first}), "1 unplaced: You must still place 1 unit for P.");
  EXPECT_EQ(scene.verdict({first, second}), "valid");
  EXPECT_EQ(scene.verdict({first, second, muster(scene, kPartisan, "N2", 2)}),
            "2 too_many: P allows only 2.");
  EXPECT_EQ(scene.verdict({muster(scene, kBomber, "N2")}),
            "0 wrong_kind: P does not apply to that Bomber.");
  EXPECT_THAT(scene.verdict({muster(scene, kPartisan, "A")}), HasSubstr("0 wrong_place: P cannot"));
  EXPECT_THAT(scene.verdict({muster(scene, kPartisan, "N1")}), HasSubstr("0 wrong_place"));
  EXPECT_THAT(scene.verdict({muster(scene, kPartisan, "N2", 0, 1)}), HasSubstr("0 unknown_card"));
}

TEST(InvasionCards, NameAMarkOrACityWithItsNeighbours) {
  const std::string card = "effect = 'muster', units = 1, kinds = ['partisan'], ";
  Scene scene("W-A:oil-B-C:city-D:mountain-F",
              deck_of({card + "mark = 'oil'", card + "mark = 'mountain'", card + "city = 'C'"}));
  deal_whole_deck(scene);
  EXPECT_THAT(scene.targets(scene.options({}, {scene.spare(kDefender, kPartisan)})),
              ElementsAre("P A", "Q D", "R B", "R C", "R D"));
}

TEST(InvasionCards, SomeRetakeEmptyOccupiedTerritoryEvenOutOfSight) {
  Scene scene("W-N1-N2-A-B",
              kNoLasers + deck_of({"effect = 'muster', units = 1, behind_lines = "
                                   "true, kinds = ['partisan'], region = 'Plains'"}));
  scene.put(kWest, "N1");
  scene.put(kWest, "N2", {kInfantry});
  scene.put(kWest, "A");
  deal_whole_deck(scene);
  EXPECT_THAT(scene.view(kDefender).panels.at(0).rows.at(0).places, ElementsAre(scene.at("N1")));
  EXPECT_THAT(scene.verdict({muster(scene, kPartisan, "N2")}), HasSubstr("0 wrong_place"));
  scene.play({muster(scene, kPartisan, "N1")});
  EXPECT_EQ(scene.owner("N1"), kDefender);
}

TEST(InvasionCards, MustBeUsedOnGroundThatAnotherCardRetakes) {
  const std::string card = "effect = 'muster', units = 1, kinds = ['partisan'], region = 'Plains'";
  Scene scene("W-N", kNoLasers + deck_of({card, card + ", behind_lines = true"}));
  scene.put(kWest, "N");
  deal_whole_deck(scene);
  EXPECT_EQ(scene.verdict({muster(scene, kPartisan, "N", 0, 1)}),
            "1 unplaced: You must still place 1 unit for P.");
  scene.play(scene.game.default_orders(scene.known()));
  EXPECT_THAT(scene.pieces_in("N"), ElementsAre(kPartisan, kPartisan));
}

TEST(InvasionCards, AStrikeIsOptionalAndKillsTheLargestDiceInOneTerritoryInSight) {
  Scene scene("W-A-B W-B", kNoLasers + deck_of({"effect = 'strike', shots = 3"}));
  scene.put(kWest, "A", {kInfantry, kHovertank, kBomber});
  scene.put(kWest, "W", {kInfantry});
  deal_whole_deck(scene);
  EXPECT_EQ(scene.verdict({}), "valid");
  const Options options = scene.options({}, {});
  ASSERT_THAT(scene.targets(options), ElementsAre("P A"));
  const Commands strike = options.options[0].commands;
  EXPECT_THAT(scene.verdict(strike + strike), HasSubstr("1 unknown_card"));
  EXPECT_EQ(scene.verdict({{index_of(Order::kStrike), {}, {scene.at("W")}, {0}}}),
            "0 closed_zone: W is an invasion zone, safe from lasers and cards.");
  scene.play(strike, {4, 3, 6});
  EXPECT_THAT(scene.pieces_in("A"), ElementsAre(kInfantry));
}

TEST(InvasionCards, ARedeploymentIsOptionalAndItsUnitMayStillMove) {
  Scene scene("W-A-B-C-D", kNoLasers + deck_of({"effect = 'redeploy', units = 1"}));
  const auto units = scene.put(kDefender, "D", {kInfantry, kInfantry});
  scene.put(kWest, "A");
  deal_whole_deck(scene);
  EXPECT_EQ(scene.verdict({}), "valid");
  const Command lift = scene.order(Order::kRedeploy, units[0], "B", {0});
  EXPECT_THAT(scene.verdict({scene.order(Order::kRedeploy, units[0], "A", {0})}),
              HasSubstr("0 wrong_place"));
  EXPECT_THAT(scene.verdict({lift, scene.order(Order::kRedeploy, units[1], "B", {0})}),
              HasSubstr("1 too_many"));
  scene.play({lift});
  EXPECT_EQ(scene.verdict({scene.move({units[0]}, {"A"})}), "valid");
}

TEST(InvasionCards, ImproveTheLasersForOneTurn) {
  Scene scene("W-A-B:city-C:city", deck_of({"effect = 'lasers', bonus = 2"}));
  scene.put(kWest, "A", {kInfantry});
  const PieceId laser = scene.put(kDefender, "B", {kLaser})[0];
  deal_whole_deck(scene);
  scene.open(kDefender, Phase::kMove);
  EXPECT_EQ(scene.options({}, {laser}).options.at(0).odds, 80);
  scene.play({scene.order(Order::kFire, laser, "A")}, {3});
  EXPECT_THAT(scene.pieces_in("A"), IsEmpty());
  EXPECT_THAT(scene.state.cards, ElementsAre(Pile::kDiscards));
}

}  // namespace
}  // namespace redoubt::invasion
