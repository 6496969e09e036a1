#include "server/games/conquest/battle.hpp"
#include "server/games/conquest/catalogue.hpp"
#include "tests/server/games/conquest/scene.hpp"

namespace redoubt::conquest {
namespace {

using testing::ElementsAre;

TEST(ConquestIncome, IsFiveAndTheBonusOfEachWholeRegion) {
  Scene scene("xxyyyyzz", {{"players", 2}}, "bonuses.Y = 7");
  scene['H'] = {kGold, 1};
  for (const char place : {'A', 'B', 'C'}) scene[place] = {kBlue, 1};
  EXPECT_EQ(scene.known(kBlue).income, 6);
  for (const char place : {'D', 'E', 'F'}) scene[place] = {kBlue, 1};
  EXPECT_EQ(scene.known(kBlue).income, 13);
  EXPECT_EQ(scene.known(kGold).income, 5);
}

TEST(ConquestOrders, AreRefusedWithTheirCauseAndPosition) {
  Scene scene("......");
  scene['B'] = {kBlue, 3};
  scene['F'] = {kGold, 3};
  const auto verdict = [&](const Commands& list) {
    const auto refusal = scene.game.validate(scene.known(kBlue), list);
    return refusal ? refusal->code + " " + std::to_string(*refusal->index) : "";
  };
  EXPECT_EQ(verdict({}), "armies_to_place 0");
  EXPECT_EQ(verdict({add('B', 6)}), "too_many_armies 0");
  EXPECT_EQ(verdict({add('B', -1)}), "bad_number 0");
  EXPECT_EQ(verdict({add('F', 5)}), "not_your_piece 0");
  EXPECT_EQ(verdict({add('B', 5), go('B', 'D', 1)}), "not_adjacent 1");
  EXPECT_EQ(verdict({add('B', 5), go('B', 'C', 4), go('C', 'D', 1)}), "not_your_piece 2");
  EXPECT_EQ(verdict({add('B', 5), go('B', 'C', 4), go('B', 'A', 4)}), "too_many_armies 2");
  EXPECT_EQ(verdict({go('B', 'C', 7), add('B', 5)}), "");
  EXPECT_EQ(verdict({add('B', 2), add('B', 5), go('B', 'C', 7), go('B', 'C', 3), go('B', 'A', 4)}),
            "");
}

TEST(ConquestAttacks, SteadyLuckRollsOnlyTheFractionAndSurvivorsOfAFailureStayHome) {
  for (const std::uint32_t die : {3U, 4U}) {
    Scene scene("......");
    scene.die = die;
    scene['A'] = {kBlue, 4};
    scene['F'] = {kGold, 1};
    scene.play({{go('A', 'B', 3)}, {}});
    EXPECT_EQ(scene['A'], (Holding{kBlue, die == 4 ? 1 : 3}));
    EXPECT_EQ(scene['B'], (die == 4 ? Holding{kBlue, 2} : Holding{kNobody, 1}));
  }
}

TEST(ConquestAttacks, WithDiceRollForThirtyASideAndAverageTheRest) {
  Scene scene("......", {{"players", 2}, {"luck", 1}});
  scene.die = 3;
  scene['A'] = {kBlue, 51};
  scene['B'] = {kGold, 12};
  scene.play({{go('A', 'B', 50)}, {}});
  EXPECT_EQ(scene['A'].armies, 39);
  EXPECT_EQ(scene['B'].armies, 2);
  EXPECT_EQ(scene.last.events.at(1).event.rolls.size(), 42U);
}

TEST(ConquestAttacks, LeaveOneDefenderIfTheyWouldLeaveNobody) {
  Scene scene("......");
  scene['A'] = {kBlue, 2};
  scene['B'] = {kGold, 1};
  scene.play({{go('A', 'B', 1)}, {}});
  EXPECT_EQ(scene['A'], (Holding{kBlue, 1}));
  EXPECT_EQ(scene['B'], (Holding{kGold, 1}));
}

TEST(ConquestAttacks, HaveTheOddsThatCountingEveryRollGives) {
  for (const std::int64_t luck : {0, 1}) {
    const Scene scene("......", {{"players", 2}, {"luck", luck}});
    for (const auto& [attackers, defenders] : {std::pair(1, 1), {2, 1}, {3, 2}, {2, 3}, {4, 1}}) {
      constexpr int kOutcomes = 6 * 6 * 6 * 6 * 6;
      int captures = 0;
      for (int outcome = 0; outcome < kOutcomes; ++outcome) {
        int rest = outcome;
        Dice dice([&](const Stream&, std::uint32_t, std::uint32_t) {
          return std::exchange(rest, rest / 6) % 6 + 1;
        });
        captures +=
            fight(scene.game.data(), attackers, defenders, dice, {}, {}).defenders_lost == defenders
                ? 1
                : 0;
      }
      EXPECT_NEAR(odds_of_capture(scene.game.data(), attackers, defenders),
                  100.0 * captures / kOutcomes, 0.5);
    }
  }
}

TEST(ConquestMoves, RunOneFromEachSeatInTurnAndDoWhatTheyStillCan) {
  Scene scene("........");
  scene['B'] = {kBlue, 13};
  scene['C'] = {kGold, 13};
  scene['G'] = {kGold, 9};
  scene['H'] = {kBlue, 1};
  // Gold's first move takes H before Blue's second can come from there, and its second is weakened.
  scene.play(
      {{add('H', 2), go('B', 'C', 12), go('H', 'G', 2)}, {go('G', 'H', 8), go('C', 'D', 12)}});
  EXPECT_THAT(scene.last.outcomes[0],
              ElementsAre(Outcome{kDone, 7}, Outcome{kDone, 1}, Outcome{kLapsed, 7}));
  EXPECT_EQ(scene.last.outcomes[1][1].kind, kCutShort);
  EXPECT_EQ(scene['C'], (Holding{kGold, 1}));
  EXPECT_EQ(scene['D'], (Holding{kGold, 4}));
}

TEST(ConquestMoves, ComeInTheOrderOfSeatsThatIsRolled) {
  for (const std::uint32_t die : {1U, 6U}) {
    Scene scene(".~....");
    scene.die = die;
    scene['A'] = {kBlue, 7};
    scene['C'] = {kGold, 7};
    scene.play({{go('A', 'B', 6)}, {go('C', 'B', 6)}});
    EXPECT_EQ(scene['B'], (Holding{die == 6 ? kBlue : kGold, 3}));
  }
}

TEST(ConquestFog, ShowsNeighboursRemembersWhatWasLostAndHidesWhereAnAttackCameFrom) {
  Scene scene("........");
  scene['A'] = scene['B'] = {kBlue, 1};
  scene['C'] = {kGold, 5};
  scene['D'] = {kGold, 9};
  scene.play({{}, {go('C', 'B', 4), go('D', 'C', 8)}});
  const auto is_arrival = [](const Announcement& each) {
    return each.event.kind == index_of(News::kMoved) && each.reaches(kBlue);
  };
  EXPECT_THAT(std::ranges::find_if(scene.last.events, is_arrival)->event.places,
              ElementsAre(at('C')));
  scene.play({{}, {add('C', 5)}});
  const View view = scene.view(kBlue);
  EXPECT_THAT(view.places, ElementsAre(PlaceView{at('A'), kBlue}, PlaceView{at('B'), kGold},
                                       PlaceView{at('C'), kGold, Sight::kRemembered, 1}));
  EXPECT_EQ(view.pieces.back().traits.find("badge")->number, 9);
  EXPECT_THAT(scene.view(kSpectator).places, testing::IsEmpty());
  EXPECT_EQ(Scene("........", {{"fog", 0}}).view(kSpectator).places.size(), 8U);
}

TEST(ConquestTeams, ShareSightPassArmiesAndWinTogether) {
  Scene scene("........", {{"players", 3}, {"team_size", 2}});
  scene['A'] = {kBlue, 4};
  scene['B'] = {kGold, 3};
  scene['C'] = {kRed, 1};
  EXPECT_TRUE(scene.known(kBlue).sight.has(at('C')));
  scene.play({{go('A', 'B', 3)}, {}, {}});
  EXPECT_EQ(scene['B'], (Holding{kGold, 6}));
  scene.play({{}, {go('B', 'C', 5)}, {}});
  const Result result = scene.game.progress(scene.state).result.value();
  EXPECT_EQ(result.winner, "team_1");
  EXPECT_THAT(result.winners, ElementsAre(kBlue, kGold));
}

TEST(ConquestVictory, ComesAtThreeQuartersOfTheLandOrToTheMostAtTheLimit) {
  Scene scene("....~~~~");
  scene['A'] = {kGold, 1};
  for (const char place : {'C', 'D', 'E', 'F', 'G', 'H'}) scene[place] = {kBlue, 9};
  scene.play({{}, {}});
  EXPECT_FALSE(scene.state.is_over);
  Scene at_limit = scene;
  scene.play({{go('C', 'B', 8)}, {}});
  EXPECT_EQ(scene.game.progress(scene.state).result->text,
            "Blue wins, with 3 of the 4 places of land.");

  at_limit.state.round = at_limit.game.data().rounds;
  at_limit['B'] = {kGold, 1};
  at_limit.play({{}, {}});
  EXPECT_EQ(at_limit.game.progress(at_limit.state).result->winner, "draw");
}

TEST(ConquestVictory, ASideWithNoLandIsOutAndItsSeasTurnNeutral) {
  Scene scene("..~.....", {{"players", 3}});
  scene['A'] = {kBlue, 9};
  scene['B'] = scene['C'] = {kGold, 1};
  scene['H'] = {kRed, 1};
  scene.play({{go('A', 'B', 8)}, {}, {}});
  EXPECT_EQ(scene['C'], (Holding{kNobody, 1}));
  EXPECT_THAT(scene.game.progress(scene.state).pending, ElementsAre(Pending{kBlue}, Pending{kRed}));
}

}  // namespace
}  // namespace redoubt::conquest
