#include "server/games/starfall/bot/deals.hpp"
#include "server/games/starfall/bot/designs.hpp"
#include "server/games/starfall/bot/diplomacy.hpp"
#include "server/games/starfall/colonies.hpp"
#include "server/games/starfall/victory.hpp"
#include "tests/server/games/starfall/scene.hpp"

namespace redoubt::starfall {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class Pacts : public Scene {
 protected:
  Pacts() {
    begin(3);
    data.interest = {};
  }

  void agree(PactKind kind) {
    round({{pact_order(kGold, kind)}});
    round({{}, {accept_order(kBlue)}});
  }

  Commands golds_bot() {
    bot::Orders orders(*sketch({}, kGold), bot::level_of("medium"), luck);
    const bot::Survey survey = bot::survey_of(data, orders.known());
    bot::answer_offers(orders, survey);
    bot::tend_pacts(orders, survey);
    return orders.commands();
  }
};

TEST_F(Pacts, PeaceStopsBattlesAndLandingsUntilTheRoundAfterNotice) {
  agree(PactKind::kPeace);
  EXPECT_THAT(known(kRed).pacts, IsEmpty());
  put(kGold, 18, {{kFrigate, 1}});
  const PieceId army = put(kBlue, 18, {{kFrigate, 9}, {kTransport, 9}});
  round({{end_pact_order(kGold), invade_order(army, star(18))}});
  EXPECT_EQ(heard(News::kNotice, kGold), (Heard{{0, 1}}));
  round({{invade_order(army, star(18))}});
  EXPECT_EQ(gold().fleets.size(), 1);
  EXPECT_EQ(heard(News::kPactEnded).size(), 1);
  round({{invade_order(army, star(18))}});
  EXPECT_EQ(owner_of(state, planet(18)), kBlue);
}

TEST_F(Pacts, ANoticeStandsThoughAnOfferIsAcceptedInTheSameRound) {
  agree(PactKind::kPeace);
  round({{pact_order(kGold, PactKind::kAlliance)}});
  round({{end_pact_order(kGold)}, {accept_order(kBlue)}});
  round();
  EXPECT_THAT(state.pacts, IsEmpty());
}

TEST_F(Pacts, TheTroopsOfPartnersAddUp) {
  agree(PactKind::kPeace);
  found(kRed, planet(5), 40);
  round({{invade_order(put(kBlue, 5, {{kFrigate, 1}, {kTransport, 1}}), star(5))}});
  round({{}, {invade_order(put(kGold, 5, {{kTransport, 1}}), star(5))}});
  EXPECT_EQ(owner_of(state, planet(5)), kGold);
}

TEST_F(Pacts, TradePaysBothSides) {
  agree(PactKind::kTrade);
  EXPECT_EQ(refusal({pact_order(kGold, PactKind::kPeace)}), "has_pact");
  round();
  EXPECT_EQ(blue().reserve, state.empires[kRed].reserve + Credits{data.tax} * data.trade_percent);
  EXPECT_EQ(gold().reserve, blue().reserve);
}

TEST_F(Pacts, AlliesShareSightAndFuelRangeAndWinTogether) {
  const PieceId scout = put(kBlue, 0, {{kScout, 1}});
  put(kRed, 17, {{kScout, 1}});
  EXPECT_EQ(refusal({move_order(scout, star(16))}), "out_of_range");
  agree(PactKind::kAlliance);
  EXPECT_EQ(refusal({move_order(scout, star(16))}), "");
  EXPECT_EQ(known().contacts.size(), 1);
  EXPECT_EQ(refusal({pact_order(kRed, PactKind::kAlliance)}), "has_ally");
  round({{invade_order(put(kBlue, 9, {{kTransport, 9}}), star(9))}});
  EXPECT_THAT(result_of(data, state, catalogue).winners, ElementsAre(kBlue, kGold));
}

TEST_F(Pacts, AmongFourEmpiresAMajorityWins) {
  data.majority_percent = 50;
  state.census = {{50, 30, 20}, 19, 38};
  EXPECT_EQ(ending_of(data, state), Ending::kNone);
  ++state.census.populations[kBlue];
  EXPECT_EQ(ending_of(data, state), Ending::kDominion);
}

TEST_F(Pacts, ALoanCanBeAskedFor) {
  round({{borrow_order(kGold, 100)}});
  round({{}, golds_bot()});
  EXPECT_EQ(heard(News::kLent).at(0).at(0), index_of(kGold));
  EXPECT_EQ(blue().reserve, gold().reserve + 200);
}

TEST_F(Pacts, ABotSaysWhatItWouldWantForAPlanetAndThenTakesThat) {
  found(kGold, planet(1), 50);
  put(kBlue, 1, {{kScout, 1}});
  blue().reserve = 100'000;
  round({{trade_order(kGold, {1000}, {0, -1, planet(1)})}});
  round({{}, golds_bot()});
  const Credits lacking = heard(news_after(News::kDeclined, Reason::kPrice)).at(0).at(2);
  round({{trade_order(kGold, {1000 + lacking}, {0, -1, planet(1)})}});
  round({{}, golds_bot()});
  EXPECT_EQ(owner_of(state, planet(1)), kBlue);
}

TEST_F(Pacts, ABotWithNoRoomEndsItsPactWithAWeakerNeighbour) {
  found(kGold, planet(18, 1), 40);
  found(kBlue, planet(17), 1);
  found(kBlue, planet(17, 1), 1);
  put(kGold, 17, {{kScout, 1}});
  state.pacts = {{kBlue, kGold, PactKind::kTrade}};
  EXPECT_THAT(golds_bot(), ElementsAre(end_pact_order(kBlue, Reason::kWantsRoom)));
  colony(planet(17)).population = 60;
  refresh();
  EXPECT_THAT(golds_bot(), IsEmpty());
}

TEST_F(Pacts, ABotChoosesItsWeaponByWhatItHasMet) {
  const auto weapon_against = [&](Boost defence) {
    MetDesign met{kGold, bot::warship_of(data.ships, 3, WeaponKind::kPlain)};
    met.boosts[defence] = 80;
    state.memories[kBlue].met = {met};
    return bot::best_weapon(bot::Orders(*sketch({}), bot::level_of("medium"), luck));
  };
  EXPECT_FALSE(is_beam(weapon_against(Boost::kReflectors)));
  EXPECT_FALSE(is_guided(weapon_against(Boost::kInterceptors)));
}

}  // namespace
}  // namespace redoubt::starfall
