#include "tests/server/games/invasion/scene.hpp"

namespace redoubt::invasion {
namespace {

TEST(InvasionMoves, EachKindHasItsRange) {
  const Names line = {"A", "B", "C", "D", "F"};
  for (const auto& [kind, range] :
       {std::pair(kInfantry, 1), std::pair(kPartisan, 1), std::pair(kTransport, 2),
        std::pair(kHovertank, 2), std::pair(kHelicopter, 2), std::pair(kBomber, 4)}) {
    Scene scene("G-A-B-C-D-F");
    scene.open(kDefender, Phase::kMove);
    const auto unit = scene.put(kDefender, "G", {kind});
    EXPECT_EQ(scene.verdict({scene.move(unit, {line.begin(), line.begin() + range})}), "valid");
    EXPECT_THAT(scene.verdict({scene.move(unit, {line.begin(), line.begin() + range + 1})}),
                HasSubstr("0 too_far"));
  }
}

TEST(InvasionMoves, AnIllegalListIsRefusedWithItsIndexAndReason) {
  Scene scene("W-A-B-C W-D-S");
  const auto units = scene.put(kWest, "W", {kInfantry, kHovertank});
  scene.put(kDefender, "A", {kInfantry});
  const auto second = [&](const Command& command) {
    return scene.verdict({scene.move({units[0]}, {"D"}), command});
  };
  const auto to = [&](PlaceId place) {
    return Command{index_of(Order::kMove), {units[1]}, {place}};
  };
  EXPECT_EQ(second(scene.move({units[0]}, {"W"})),
            "1 already_ordered: That Infantry already has an order; each piece gets one.");
  EXPECT_EQ(second(scene.move({units[1]}, {"D", "W", "A"})),
            "1 too_far: That Hovertank moves 2 at most; the route to A is 3 long.");
  EXPECT_EQ(second(scene.move({units[1]}, {"A", "B"})),
            "1 blocked: That Hovertank cannot pass through the enemy in A.");
  EXPECT_EQ(second(scene.move({units[1]}, {"B"})), "1 not_adjacent: W does not lead to B.");
  EXPECT_EQ(second(scene.move({units[1]}, {"D", "S"})),
            "1 closed_zone: S is an invasion zone that only South may enter.");
  EXPECT_EQ(second(scene.move({scene.spare(kWest, kBomber)}, {"W"})),
            "1 not_available: That Bomber is not on the board.");
  EXPECT_EQ(second(to(scene.game.data().sides[kWest].staging)),
            "1 back_to_staging: Nothing goes back to staging or the reserve; choose a place on the "
            "board.");
  EXPECT_EQ(second(to(PlaceId{900})), "1 unknown_place: There is no place 900.");
  EXPECT_EQ(second(scene.move({PieceId{0}}, {"D"})), "1 unknown_piece: You have no such piece.");
  EXPECT_EQ(second({77}), "1 unknown_command: There is no command of kind 77.");
  EXPECT_EQ(second(scene.order(Order::kStay, units[1], "W")),
            "1 wrong_decision: That command has no part in this decision.");
}

TEST(InvasionMoves, AnothersUnitIsRefusedAndAHiddenOneIsLikeAnUnknownOne) {
  Scene scene("W-A-B-C");
  scene.put(kDefender, "A", {kInfantry});
  scene.put(kDefender, "B", {kInfantry});
  const auto verdict_on_infantry_in = [&](const std::string& place) {
    return scene.verdict(
        {scene.move({foreign_handle(scene.at(place), kDefender, kInfantry, 0)}, {"A"})});
  };
  EXPECT_EQ(verdict_on_infantry_in("A"), "0 not_yours: That piece belongs to another side.");
  EXPECT_EQ(verdict_on_infantry_in("B"), "0 unknown_piece: You have no such piece.");
  EXPECT_EQ(verdict_on_infantry_in("C"), verdict_on_infantry_in("B"));
}

TEST(InvasionMoves, AirUnitsPassOverEnemies) {
  Scene scene("W-A-B");
  const auto units = scene.put(kWest, "W", {kHelicopter, kBomber});
  scene.put(kDefender, "A", {kInfantry});
  scene.put(kDefender, "B", {kInfantry});
  EXPECT_EQ(scene.verdict(scene.move_all(units, {"A", "B"})), "valid");
}

TEST(InvasionMoves, TheStackLimitIsCountedWhenTheListIsDone) {
  Scene scene("W-A");
  const auto sixth = scene.put(kWest, "W", {kInfantry});
  const auto five = scene.put(kWest, "A", Kinds(5, kInfantry));
  const Command in = scene.move(sixth, {"A"});
  EXPECT_EQ(scene.verdict({in}), "0 stack_limit: A would hold 6 units; the limit is 5.");
  EXPECT_EQ(scene.verdict({in, scene.move({five[0]}, {"W"})}), "valid");
}

TEST(InvasionMoves, AnyNumberMayAttackButOnlyFiveMayTakeAnEmptyTerritory) {
  Scene scene("W1-A-W2");
  const Commands all = scene.move_all(scene.put(kWest, "W1", Kinds(5, kInfantry)), {"A"}) +
                       scene.move_all(scene.put(kWest, "W2", {kHelicopter}), {"A"});
  EXPECT_EQ(scene.verdict(all), "5 stack_limit: A would hold 6 units; the limit is 5.");
  scene.put(kDefender, "A", {kInfantry});
  EXPECT_EQ(scene.verdict(all), "valid");
}

TEST(InvasionMoves, GroundUnitsTakeWhatTheyEnterAndHelicoptersWhereTheyLand) {
  Scene scene("W-A-B W-C-D-A");
  const auto units = scene.put(kWest, "W", {kHovertank, kHelicopter});
  scene.play({scene.move({units[0]}, {"A", "B"}), scene.move({units[1]}, {"C", "D"})});
  EXPECT_THAT(scene.told(kSpectator),
              ElementsAre("West takes A.", "West takes B.", "West takes D.", "Round 2: South"));
  EXPECT_EQ(scene.owner("C"), kDefender);
}

TEST(InvasionMoves, ABomberEndsInItsOwnTerritoryOrAnAttack) {
  Scene scene("W-A");
  const auto units = scene.put(kWest, "W", {kBomber, kInfantry});
  const Command bomber = scene.move({units[0]}, {"A"});
  const Command infantry = scene.move({units[1]}, {"A"});
  EXPECT_THAT(scene.verdict({bomber, infantry}), HasSubstr("0 bomber_cannot_take"));
  EXPECT_EQ(scene.verdict({infantry, bomber}), "valid");
}

TEST(InvasionMoves, ATransportCarriesOneFootUnitThatStartsWithIt) {
  Scene scene("W-A-B");
  const auto units = scene.put(kWest, "W", {kTransport, kInfantry, kHovertank, kInfantry});
  const auto elsewhere = scene.put(kWest, "A", {kInfantry});
  const auto carry = [&](std::vector<PieceId> pieces) {
    return scene.move(std::move(pieces), {"A", "B"});
  };
  EXPECT_THAT(scene.verdict({carry({units[0], units[2]})}), HasSubstr("0 cannot_carry"));
  EXPECT_THAT(scene.verdict({carry({units[2], units[1]})}), HasSubstr("0 cannot_carry"));
  EXPECT_THAT(scene.verdict({carry({units[0], elsewhere[0]})}), HasSubstr("0 cannot_carry"));
  EXPECT_THAT(scene.verdict({carry({units[0], units[1], units[3]})}), HasSubstr("0 malformed"));
  const Command lift = carry({units[0], units[1]});
  EXPECT_THAT(scene.verdict({lift, scene.move({units[1]}, {"A"})}), HasSubstr("1 already_ordered"));

  scene.put(kDefender, "B", {kInfantry});
  scene.play({lift}, {2, 2, 5});
  EXPECT_THAT(scene.told(kWest), Contains("West Infantry kills Defender Infantry."));
}

TEST(InvasionMoves, InvadersCrossEachOthersTerritoryButNeitherStopInItNorTakeIt) {
  Scene scene("W-A-B-C-W S-A");
  const auto tank = scene.put(kWest, "W", {kHovertank});
  scene.put(kWest, "C");
  scene.put(kSouth, "A", {kInfantry});
  EXPECT_EQ(scene.verdict({scene.move(tank, {"A"})}),
            "0 allied_territory: A belongs to South; allies may cross it but not stop there.");
  scene.play({scene.move(tank, {"A", "B"})});
  EXPECT_EQ(scene.owner("A"), kSouth);
  EXPECT_EQ(scene.owner("B"), kWest);
}

TEST(InvasionMoves, ZonesAreSafeFromAttack) {
  Scene scene("W-A");
  scene.open(kDefender, Phase::kMove);
  const auto bomber = scene.put(kDefender, "A", {kBomber});
  scene.put(kWest, "W", {kInfantry});
  EXPECT_THAT(scene.verdict({scene.move(bomber, {"W"})}), HasSubstr("0 closed_zone"));
}

TEST(InvasionMoves, AMoveOutOfSightIsAnAttackAndRegroupAppliesIfItProvesEmpty) {
  Scene scene("W1-A-B W2-A");
  scene.play(scene.move_all(scene.put(kWest, "W1", Kinds(5, kHovertank)), {"A", "B"}) +
             scene.move_all(scene.put(kWest, "W2", {kHovertank}), {"A", "B"}));
  EXPECT_EQ(scene.state.phase, Phase::kRegroup);
  EXPECT_EQ(scene.owner("B"), kDefender);
  EXPECT_EQ(scene.last.outcomes.at(0).at(5).kind, index_of(Fate::kAttacked));
}

constexpr const char* kFastTanks = R"([units]
infantry = { name = "Infantry", die = 6, move = 1 }
transport = { name = "Transport", die = 6, move = 2 }
hovertank = { name = "Hovertank", die = 8, move = 3 }
helicopter = { name = "Helicopter", die = 8, move = 2 }
bomber = { name = "Bomber", die = 10, move = 4 }
partisan = { name = "Partisan", die = 6, die_alone = 8, move = 1 })";

TEST(InvasionMoves, UnseenEnemiesStopAGroundUnitWhichThenAttacksThem) {
  Scene scene("W-A-B-C", kFastTanks);
  const auto tank = scene.put(kWest, "W", {kHovertank});
  scene.put(kDefender, "B", {kInfantry});
  scene.play({scene.move(tank, {"A", "B", "C"})}, {2, 5});
  EXPECT_EQ(scene.last.outcomes.at(0).at(0).kind, index_of(Fate::kAmbushed));
  EXPECT_THAT(scene.told(kWest), Contains("West Hovertank runs into the enemy in B."));
  EXPECT_THAT(scene.pieces_in("B"), ElementsAre(kHovertank));
  EXPECT_EQ(scene.owner("C"), kDefender);
}

TEST(InvasionMoves, RememberedUnitsNeverBlockARoute) {
  Scene scene("W-A-B-C", kFastTanks);
  const auto tank = scene.put(kWest, "W", {kHovertank});
  Sighting& memory = scene.state.memory[Team::kInvaders][scene.at("B")] = {{{}, kDefender}, 1};
  memory.stack.force[kInfantry] = 2;
  ASSERT_EQ(scene.shown_in(kWest, "B").size(), 2);
  scene.play({scene.move(tank, {"A", "B", "C"})});
  EXPECT_EQ(scene.owner("B"), kWest);
  EXPECT_EQ(scene.owner("C"), kWest);
}

TEST(InvasionMoves, AnExcessInATerritoryTakenOnTheWayGoesBack) {
  Scene scene("W1-A-B-C W2-A", kFastTanks);
  const auto first = scene.put(kWest, "W1", Kinds(5, kHovertank));
  const auto second = scene.put(kWest, "W2", {kHovertank, kHovertank});
  scene.play(
      scene.move_all(first, {"A", "B"}) +
      Commands{scene.move({second[0]}, {"A", "B"}), scene.move({second[1]}, {"A", "B", "C"})});
  EXPECT_EQ(scene.pieces_in("B").size(), 5);
  EXPECT_THAT(scene.pieces_in("W2"), ElementsAre(kHovertank));
}

}  // namespace
}  // namespace redoubt::invasion
