#include "server/games/invasion/odds.hpp"
#include "tests/server/games/invasion/scene.hpp"

namespace redoubt::invasion {
namespace {

/// The West attacks A from W.
Scene battle(const std::string& chains, const Kinds& attackers, const Kinds& defenders,
             std::deque<std::uint32_t> dice) {
  Scene scene(chains);
  scene.put(kDefender, "A", defenders);
  scene.play(scene.move_all(scene.put(kWest, "W", attackers), {"A"}), std::move(dice));
  return scene;
}

TEST(InvasionBattles, DefendersFireFirstAndEachSideFiresAirThenMechanizedThenFoot) {
  const Scene scene = battle("W-A", {kInfantry, kHovertank, kBomber},
                             {kInfantry, kTransport, kHovertank, kHelicopter, kBomber}, {});
  EXPECT_THAT(scene.dice_rolled(), ElementsAre(10, 8, 8, 6, 6, 10, 8, 6));
  EXPECT_EQ(scene.rolls[4].stream.purpose, index_of(Purpose::kDefence));
  EXPECT_EQ(scene.rolls[5].stream.purpose, index_of(Purpose::kAttack));
}

TEST(InvasionBattles, FiveKillsAndTheVictimDoesNotFireBack) {
  const Scene scene = battle("W-A", {kInfantry, kHovertank}, {kInfantry, kInfantry}, {4, 5, 5});
  EXPECT_THAT(scene.dice_rolled(), ElementsAre(6, 6, 8));
  EXPECT_THAT(scene.fallen(kWest), ElementsAre(kInfantry));
  EXPECT_THAT(scene.pieces_in("A"), ElementsAre(kInfantry));
}

TEST(InvasionBattles, AreFoughtInTerritoryOrder) {
  Scene scene("A-W-B");
  const auto units = scene.put(kWest, "W", {kInfantry, kInfantry});
  scene.put(kDefender, "A", {kInfantry});
  scene.put(kDefender, "B", {kInfantry});
  scene.play({scene.move({units[0]}, {"B"}), scene.move({units[1]}, {"A"})});
  EXPECT_EQ(scene.rolls.front().stream.place, scene.at("A"));
  EXPECT_EQ(scene.rolls.back().stream.place, scene.at("B"));
}

TEST(InvasionBattles, AttackersNeedSixAgainstACityOrMountainAndDefendersStillFive) {
  for (const char* board : {"W-A:city", "W-A:mountain"}) {
    EXPECT_EQ(battle(board, {kHovertank}, {kInfantry}, {2, 5}).owner("A"), kDefender);
    EXPECT_EQ(battle(board, {kHovertank}, {kInfantry}, {2, 6}).owner("A"), kWest);
    EXPECT_THAT(battle(board, {kHovertank}, {kInfantry}, {5}).fallen(kWest),
                ElementsAre(kHovertank));
  }
}

TEST(InvasionBattles, CombinedArmsNeedOnlyFiveIfAllThreeClassesOutlastTheDefensiveFire) {
  const Kinds all_arms = {kInfantry, kHovertank, kHelicopter};
  const auto city_holds = [&](std::uint32_t defensive_roll) {
    const Kinds left =
        battle("W-A:city", all_arms, {kTransport}, {defensive_roll, 5}).pieces_in("A");
    return std::ranges::count(left, kTransport) == 1;
  };
  EXPECT_FALSE(city_holds(2));
  EXPECT_TRUE(city_holds(5));
  EXPECT_TRUE(city_holds(1));
}

TEST(InvasionBattles, EachClassPicksItsVictimsInItsOwnOrder) {
  const auto victims = [](Kind firing) {
    const Kinds all = {kInfantry, kTransport, kHovertank, kHelicopter, kBomber};
    Names killed;
    for (const std::string& line :
         battle("W-A", all, Kinds(5, firing), {5, 5, 5, 5, 5}).told(kWest)) {
      if (line.find(" kills ") != std::string::npos)
        killed.push_back(line.substr(line.rfind(' ') + 1));
    }
    return killed;
  };
  EXPECT_THAT(victims(kInfantry),
              ElementsAre("Infantry.", "Hovertank.", "Transport.", "Bomber.", "Helicopter."));
  EXPECT_THAT(victims(kTransport),
              ElementsAre("Hovertank.", "Transport.", "Infantry.", "Bomber.", "Helicopter."));
  EXPECT_THAT(victims(kHelicopter),
              ElementsAre("Bomber.", "Helicopter.", "Hovertank.", "Transport.", "Infantry."));
}

TEST(InvasionBattles, PartisansRollAD8WhereOnlyPartisansFight) {
  EXPECT_THAT(battle("W-A", {kInfantry}, {kPartisan, kPartisan}, {}).dice_rolled(),
              ElementsAre(8, 8, 6));
  EXPECT_THAT(battle("W-A", {kInfantry}, {kPartisan, kInfantry}, {}).dice_rolled(),
              ElementsAre(6, 6, 6));
}

TEST(InvasionBattles, AOneDrivesOffAnAttackerWhoLeavesWithoutFiring) {
  const Scene scene = battle("W-A", {kInfantry, kHovertank}, {kInfantry}, {1, 5});
  EXPECT_THAT(scene.dice_rolled(), ElementsAre(6, 8));
  EXPECT_THAT(scene.pieces_in("W"), ElementsAre(kInfantry));
  EXPECT_THAT(scene.pieces_in("A"), ElementsAre(kHovertank));
}

TEST(InvasionBattles, ADefenderRetreatsToTheRoomiestOwnNeighbourThatIsNotUnderAttack) {
  Scene scene("W-A-B-W A-C A-D A-F");
  const auto units = scene.put(kWest, "W", {kInfantry, kInfantry});
  scene.put(kDefender, "A", {kBomber});
  scene.put(kDefender, "B", {kInfantry});
  scene.put(kDefender, "C", Kinds(3, kInfantry));
  scene.put(kDefender, "D", Kinds(2, kInfantry));
  scene.put(kDefender, "F", Kinds(2, kInfantry));
  scene.play({scene.move({units[0]}, {"A"}), scene.move({units[1]}, {"B"})}, {2, 1});
  EXPECT_THAT(scene.pieces_in("D"), Contains(kBomber));
  EXPECT_EQ(scene.owner("A"), kWest);
}

TEST(InvasionBattles, AnInvaderMayRetreatToItsZoneButNotToAnAlly) {
  Scene scene("W-A-B A-C-S");
  scene.open(kDefender, Phase::kMove);
  scene.put(kWest, "A", {kBomber});
  scene.put(kWest, "W", {kInfantry});
  scene.put(kSouth, "C");
  scene.play({scene.move(scene.put(kDefender, "B", {kInfantry}), {"A"})}, {2, 1});
  EXPECT_THAT(scene.pieces_in("W"), ElementsAre(kInfantry, kBomber));
}

TEST(InvasionBattles, ADefenderWithNoRoomToRetreatDiesAndGoesToTheReserve) {
  Scene scene("W-A-B");
  scene.put(kDefender, "A", {kBomber});
  scene.put(kDefender, "B", Kinds(5, kInfantry));
  const std::size_t reserve = scene.fallen(kDefender).size();
  scene.play({scene.move(scene.put(kWest, "W", {kInfantry}), {"A"})}, {2, 1});
  EXPECT_EQ(scene.fallen(kDefender).size(), reserve + 1);
}

TEST(InvasionBattles, InvadersLossesAreFinal) {
  Scene scene = battle("W-A", {kBomber}, {kInfantry}, {5});
  scene.open(kWest, Phase::kReinforce);
  const auto army = army_of(scene.game.data(), scene.state, kWest);
  const auto lost = std::ranges::find(army, kBomber, &Piece::kind) - army.begin();
  EXPECT_EQ(scene.verdict({scene.order(Order::kPlace, own_handle(lost), "W")}),
            "0 not_available: That Bomber is not in staging.");
}

TEST(InvasionOdds, MatchASumDoneByHand) {
  Scene scene("W-A");
  scene.put(kDefender, "A", {kInfantry});
  const auto units = scene.put(kWest, "W", {kInfantry, kBomber});
  // It must escape a 1, 5 or 6, and then roll one of them.
  EXPECT_EQ(scene.options({}, {units[0]}).options.at(0).odds, 25);
  // It dies on a 5 or 6, and kills on them in the half of all battles in which it fires.
  EXPECT_EQ(scene.options({}, {units[0]}).options.at(0).about,
            "On average you lose 0.3 and kill 0.2.");
  EXPECT_EQ(scene.options({}, {units[1]}).options.at(0).odds, 0);
  // The infantry must escape, and then not both miss: 1/2 * (1 - 1/2 * 3/10) is 42.5%.
  EXPECT_NEAR(scene.notes(scene.move_all(units, {"A"})).at(0).odds.value(), 42.5, 0.5);
}

TEST(InvasionOdds, AreNeverRoundedToCertainOrImpossible) {
  EXPECT_EQ(percent(1), 1);
  EXPECT_EQ(percent(kCertain - 1), 99);
  EXPECT_EQ(percent(kCertain), 100);
}

struct Matchup {
  const char* board;
  Kinds attackers;
  Kinds defenders;
  bool laser = false;
};

struct Averages {
  double percent_won = 0;  ///< A was taken, or could be.
  double attackers_killed = 0;
  double defenders_killed = 0;
};

Averages played(const Scene& scene, const Commands& commands, int battles) {
  Random random(7);
  const Submission submission{kDefender, commands};
  Averages mean;
  for (int battle = 0; battle < battles; ++battle) {
    Dice dice([&](const Stream&, std::uint32_t, std::uint32_t sides) {
      return static_cast<std::uint32_t>(random.below(sides) + 1);
    });
    const auto step = scene.game.resolve(scene.state, {&submission, 1}, dice);
    if (step.state.phase == Phase::kRegroup || step.state.owners[scene.at("A")] == kDefender)
      mean.percent_won += 100.0 / battles;
    for (const Announcement& told : step.events) {
      const auto kind = static_cast<News>(told.event.kind);
      if (kind != News::kKilled && kind != News::kLaserHit) continue;
      const bool by_attacker = told.event.arguments[0] == index_of(kDefender);
      (by_attacker ? mean.defenders_killed : mean.attackers_killed) += 1.0 / battles;
    }
  }
  return mean;
}

TEST(InvasionOdds, MatchPlayedBattles) {
  const std::vector<Matchup> matchups = {
      {"W-A:city-B:city", {kInfantry, kTransport, kHelicopter, kBomber}, {kInfantry, kHovertank}},
      {"W-A:mountain-B:city", {kPartisan, kPartisan, kPartisan, kHovertank}, {kTransport}},
      {"W-A-B:city",
       {kBomber, kBomber, kInfantry, kHovertank},
       {kBomber, kInfantry, kInfantry},
       true},
  };
  for (const Matchup& matchup : matchups) {
    Scene scene(matchup.board,
                "invader_army = { infantry = 3, transport = 1, hovertank = 1, bomber = 1 }\n"
                "first_wave = { infantry = 1 }");
    scene.open(kDefender, Phase::kMove);
    scene.put(kWest, "A", matchup.defenders);
    Commands commands = scene.move_all(scene.put(kDefender, "B", matchup.attackers), {"A"});
    if (matchup.laser) {
      commands.push_back(scene.order(Order::kFire, scene.put(kDefender, "B", {kLaser})[0], "A"));
    }
    // Three standard errors of 3,000 battles, and the rounding.
    const Averages mean = played(scene, commands, 3000);
    const Note note = scene.notes(commands).at(0);
    EXPECT_NEAR(note.odds.value(), mean.percent_won, 3.2) << matchup.board;
    EXPECT_NEAR(std::stod(note.text.substr(note.text.find("lose ") + 5)), mean.attackers_killed,
                0.1);
    EXPECT_NEAR(std::stod(note.text.substr(note.text.find("kill ") + 5)), mean.defenders_killed,
                0.1);
  }
}

}  // namespace
}  // namespace redoubt::invasion
