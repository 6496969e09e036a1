#include "server/games/starfall/colonies.hpp"
#include "server/games/starfall/fleets.hpp"
#include "server/games/starfall/sensors.hpp"
#include "tests/server/games/starfall/scene.hpp"

namespace redoubt::starfall {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// Three empires with 1,000 credits each, and no tax or interest to blur the sums.
class Deals : public Scene {
 protected:
  Deals() {
    begin(3);
    data.tax = 0;
    data.interest = {};
    for (Empire& empire : state.empires) empire.reserve = 1000;
  }

  /// Blue offers, and Gold accepts.
  void strike(const Command& offer) {
    round({{offer}});
    round({{}, {accept_order(kBlue)}});
  }

  Credits all_credits() const {
    Credits sum = 0;
    for (const Empire& empire : state.empires) sum += empire.reserve;
    return sum;
  }

  /// Offers and acceptances at random, as far as they are legal.
  Commands random_dealings(Seat seat) {
    Sketch draft(data, known(seat));
    const auto goods = [&](Seat giver) {
      const Empire& empire = state.empires[giver];
      return Goods{static_cast<Credits>(luck.below(static_cast<std::size_t>(empire.reserve) + 1)),
                   luck.chance(20) ? static_cast<int>(luck.below(kAllTechs.size())) : -1,
                   luck.chance(40) ? luck.pick(empire.colonies).id : kNoPlanet};
    };
    for (const Seat other : state.empires.ids()) {
      if (luck.chance(80)) draft.apply(accept_order(other));
      draft.apply(luck.chance(20) ? lend_order(other, goods(seat).credits / 20)
                                  : trade_order(other, goods(seat), goods(other)));
    }
    return draft.commands();
  }
};

TEST_F(Deals, ALoanOf200IsRepaidByItselfInTwentyPaymentsOf15) {
  strike(lend_order(kGold, 200));
  EXPECT_EQ(heard(News::kLent, kGold), (Heard{{0, 1, 200, 20, 15}}));
  EXPECT_THAT(heard(News::kLent, kRed), IsEmpty());
  EXPECT_THAT(known(kRed).loans, IsEmpty());
  for (int paid = 0; paid < 20; ++paid) {
    ASSERT_EQ(blue().reserve, 800 + 15 * paid);
    ASSERT_EQ(gold().reserve, 1200 - 15 * paid);
    ASSERT_THAT(heard(News::kRepaid), IsEmpty());
    round();
  }
  EXPECT_EQ(heard(News::kRepaid), (Heard{{1, 0}}));
  round();
  EXPECT_EQ(blue().reserve, 1100);
  EXPECT_EQ(gold().reserve, 900);
}

TEST_F(Deals, AnOfferIsOpenForTheNextRoundAloneAndToOneEmpire) {
  EXPECT_EQ(refusal({accept_order(kBlue)}, kGold), "no_offer");
  round({{lend_order(kGold, 100), lend_order(kGold, 200)}});
  ASSERT_EQ(known(kGold).offers.size(), 1U);
  EXPECT_EQ(known(kGold).offers[0].given.credits, 200);
  EXPECT_EQ(refusal({accept_order(kBlue)}, kRed), "no_offer");
  EXPECT_EQ(refusal({accept_order(kBlue), accept_order(kBlue)}, kGold), "already_accepted");
  round();
  EXPECT_EQ(refusal({accept_order(kBlue)}, kGold), "no_offer");
  EXPECT_EQ(gold().reserve, 1000);
}

TEST_F(Deals, ATradeSwapsCreditsPlanetsAndResearch) {
  found(kBlue, planet(3), 30).works[kFactories] = 7;
  gold().levels[kSpeed] = 4;
  blue().levels[kSpeed] = 1;
  const Credits worth = estate_value(data, colony(planet(3)));
  round({{trade_order(kGold, {100, -1, planet(3)}, {350, kSpeed})}});
  EXPECT_EQ(known(kGold).offers.at(0).given_estate, worth);
  round({{}, {accept_order(kBlue)}});
  EXPECT_EQ(blue().reserve, 1250);
  EXPECT_EQ(gold().reserve, 750);
  EXPECT_EQ(blue().levels[kSpeed], 4);
  EXPECT_EQ(gold().levels[kSpeed], 4);
  EXPECT_EQ(owner_of(state, planet(3)), kGold);
  EXPECT_EQ(colony(planet(3)).works[kFactories], 7);
}

TEST_F(Deals, NobodyOffersOrAcceptsWhatTheyKnowTheyLack) {
  EXPECT_EQ(refusal({lend_order(kGold, 1001)}), "shortfall");
  EXPECT_EQ(refusal({lend_order(kBlue, 1)}), "bad_seat");
  EXPECT_EQ(refusal({trade_order(kGold, {}, {})}), "empty_offer");
  EXPECT_EQ(refusal({trade_order(kGold, {0, -1, planet(0)}, {})}), "last_planet");
  EXPECT_EQ(refusal({trade_order(kGold, {0, -1, planet(1)}, {})}), "not_yours");
  EXPECT_EQ(refusal({trade_order(kGold, {0, kRange}, {})}), "nothing_to_teach");
  EXPECT_EQ(refusal({trade_order(kGold, {}, {0, -1, planet(18)})}), "not_theirs");
  round({{trade_order(kGold, {}, {600})}, {}, {trade_order(kGold, {}, {600})}});
  EXPECT_EQ(sketch({accept_order(kBlue), accept_order(kRed)}, kGold).error().reason,
            "A deal is paid from the reserve, which is 200 credits short.");
}

TEST_F(Deals, NothingChangesHandsIfEitherSideCannotDeliver) {
  strike(trade_order(kGold, {300}, {100, kWeapons}));
  EXPECT_EQ(outcomes[1].at(0).kind, kCutShort);
  EXPECT_EQ(heard(News::kDealFailed), (Heard{{0, 1}}));
  EXPECT_EQ(blue().reserve, 1000);
  EXPECT_EQ(gold().reserve, 1000);
}

TEST_F(Deals, APlanetPromisedTwiceGoesToOneByLot) {
  found(kBlue, planet(3), 30);
  const Goods land{0, -1, planet(3)};
  round({{trade_order(kGold, land, {100}), trade_order(kRed, land, {100})}});
  const State offered = state;
  std::array<int, 3> won{};
  for (int trial = 0; trial < 20; ++trial) {
    state = offered;
    round({{}, {accept_order(kBlue)}, {accept_order(kBlue)}});
    const Seat buyer = owner_of(state, planet(3));
    ASSERT_EQ(blue().reserve, 1100);
    ASSERT_EQ(state.empires[buyer].reserve, 900);
    ++won.at(index_of(buyer));
  }
  EXPECT_THAT(won, ElementsAre(0, testing::Gt(3), testing::Gt(3)));
}

TEST_F(Deals, TheBudgetCountsNoInterestOnCreditsThatADealTakes) {
  round({{trade_order(kGold, {}, {600})}});
  data.interest = {10, 0};
  const Budget budget = sketch({accept_order(kBlue)}, kGold)->budget();
  round({{}, {accept_order(kBlue)}});
  EXPECT_EQ(gold().reserve, 404);
  EXPECT_EQ(budget.reserve + budget.balance(), 404);
}

TEST_F(Deals, CreditsAndPlanetsAreConservedInEveryTradeAndLoan) {
  for (const Seat seat : state.empires.ids()) {
    for (int number = 1; number < 5; ++number)
      found(seat, planet(static_cast<int>(index_of(seat)) * 4 + number, 1), 40);
    for (const PlaceId each : data.galaxy.stars.ids()) chart_star(state.memories[seat], each);
    state.empires[seat].levels[index_of(seat)] = 3;
    state.empires[seat].reserve = 1'000'000;
  }
  refresh();
  const State start = state;
  std::size_t traded = 0;
  std::size_t lent = 0;
  for (int match = 0; match < 20; ++match) {
    state = start;
    for (int turn = 0; turn < 8 && state.ending == Ending::kNone; ++turn) {
      round({random_dealings(kBlue), random_dealings(kGold), random_dealings(kRed)});
      // A sale to pay a debt brings in credits from outside.
      if (!heard(News::kSold, kReferee).empty()) break;
      ASSERT_EQ(all_credits(), 3'000'000);
      ASSERT_EQ(state.census.settled, 15);
      traded += heard(News::kTraded, kReferee).size();
      lent += heard(News::kLent, kReferee).size();
    }
  }
  EXPECT_GT(traded, 50U);
  EXPECT_GT(lent, 20U);
}

TEST_F(Deals, ABankruptScrapsShipsThenSellsPlanetsAndIsThenOut) {
  data.estate_per_size = 1;
  data.estate_per_population = 3;
  data.works_cost[kFarms] = 6;
  found(kGold, planet(17), 50);     // Worth 100 + 150 + 75.
  found(kGold, planet(16, 1), 10);  // Worth 40 + 30 + 30, and the home 100 + 300 + 75.
  blue().reserve = 2000;
  strike(lend_order(kGold, 2000));
  constexpr Credits kPayment = 150;
  const PieceId older = put(kGold, 18, {{kFrigate, 1}});
  put(kGold, 17, {{kScout, 2}});
  const auto scrap = [&](Blueprint design) { return scrap_value(data, gold().designs[design]); };

  gold().reserve = kPayment + upkeep_of(kFrigate) - 2 * scrap(kScout);
  round();
  EXPECT_EQ(heard(News::kScrapped, kGold), (Heard{{1, 2, 2 * scrap(kScout)}}));
  EXPECT_THAT(gold().fleets, ElementsAre(testing::Field(&Fleet::id, older)));
  EXPECT_EQ(gold().reserve, 0);

  gold().reserve = 50 - scrap(kFrigate);
  round();
  EXPECT_THAT(gold().fleets, IsEmpty());
  EXPECT_EQ(heard(News::kSold, kGold), (Heard{{1, 100}}));
  EXPECT_EQ(owner_of(state, planet(16, 1)), kNobody);

  round();
  EXPECT_EQ(heard(News::kSold, kGold), (Heard{{1, 325}}));
  round();
  EXPECT_EQ(gold().reserve, 25);
  EXPECT_THAT(heard(News::kOut), IsEmpty());

  round();
  EXPECT_EQ(heard(News::kOut, kSpectator), (Heard{{1}}));
  EXPECT_EQ(blue().reserve, 5 * kPayment);
  EXPECT_THAT(state.loans, IsEmpty());
  EXPECT_EQ(refusal({lend_order(kGold, 1)}), "bad_seat");
  EXPECT_EQ(state.ending, Ending::kNone);
}

TEST_F(Deals, LendersShareWhatABankruptHasLeftInProportion) {
  const Credits worth = estate_value(data, colony(planet(18)));
  gold().reserve = 2000 - worth;
  state.loans = {{kBlue, kGold, 3000, 5}, {kRed, kGold, 1000, 1}};
  round();
  EXPECT_EQ(blue().reserve, 1000 + 1500);
  EXPECT_EQ(state.empires[kRed].reserve, 1000 + 500);
  EXPECT_THAT(heard(News::kRepaid, kRed), IsEmpty());
}

}  // namespace
}  // namespace redoubt::starfall
