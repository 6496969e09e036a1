#include <gmock/gmock.h>

#include "tests/support/match/shipped_ruleset.hpp"
#include "tests/support/match/wired_seat.hpp"

namespace redoubt {
namespace {

using testing::IsEmpty;
using testing::SizeIs;

/// Gives each ready piece its last option that has a target.
void plan_every_piece(WiredSeat& seat) {
  Planner& planner = seat.link.planner();
  planner.plan_ahead(true);
  seat.exchange();
  for (const PieceId piece : std::vector(planner.preview().value().options.ready)) {
    planner.select({piece});
    seat.exchange();
    auto options = planner.preview()->options.options;
    std::erase_if(options, [](const Option& each) {
      return each.target == kNowhere || each.commands.empty() || each.provisional;
    });
    if (!options.empty()) planner.draft().take(options.back());
  }
  planner.select({});
  seat.exchange();
}

TEST(PlanningAhead, GivesTheNextMoveItsOrdersAndSaysWhichNoLongerHold) {
  const auto ruleset = shipped_ruleset("invasion");
  FakeWorld world(ruleset, full_header(*ruleset));
  WiredSeat defender(world, Seat{0});
  Planner& planner = defender.link.planner();
  EXPECT_FALSE(planner.may_plan_ahead());
  defender.play_suggestion();
  plan_every_piece(defender);
  const Commands planned = planner.draft().commands();
  ASSERT_THAT(planned, SizeIs(testing::Gt(40U)));
  planner.plan_ahead(false);
  EXPECT_THAT(planner.draft().commands(), IsEmpty());

  for (const Seat seat : {Seat{1}, Seat{2}, Seat{3}}) {
    WiredSeat invader(world, seat);
    while (invader.link.planner().decision() != 0) invader.play_suggestion();
  }
  defender.exchange();
  EXPECT_THAT(planner.draft().commands(), IsEmpty());
  defender.play_suggestion();
  EXPECT_THAT(planner.lapsed(), testing::Not(IsEmpty()));
  EXPECT_EQ(planner.draft().commands().size() + planner.lapsed().size(), planned.size());
  EXPECT_THAT(planner.draft().commands(), testing::IsSubsetOf(planned));
  EXPECT_EQ(planner.preview()->refusal, std::nullopt);
  EXPECT_THAT(planner.ahead().commands, IsEmpty());
}

TEST(PlanningAhead, CoversTheFirstLandingAndFrontier) {
  for (const auto& ruleset :
       {shipped_ruleset("invasion"),
        shipped_ruleset("frontier", {{"factions", 2}, {"columns", 20}, {"rows", 16}})}) {
    FakeWorld world(ruleset, full_header(*ruleset));
    WiredSeat first(world, Seat{0});
    WiredSeat second(world, Seat{1});
    plan_every_piece(second);
    const Commands planned = second.link.planner().draft().commands();
    ASSERT_THAT(planned, testing::Not(IsEmpty()));
    first.link.planner().draft().replace(
        world.state().position->outlook(Seat{0})->default_orders());
    first.link.planner().submit();
    first.exchange();
    second.exchange();
    EXPECT_FALSE(second.link.planner().is_ahead());
    EXPECT_EQ(second.link.planner().draft().commands(), planned);
  }
}

}  // namespace
}  // namespace redoubt
