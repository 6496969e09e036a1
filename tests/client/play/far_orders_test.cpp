// The selection in a game with far goals, pages and several lists in a turn.
#include <gmock/gmock.h>

#include "client/play/selection_controller.hpp"
#include "server/simulation/random_play.hpp"
#include "tests/support/match/shipped_ruleset.hpp"
#include "tests/support/match/wired_seat.hpp"

namespace redoubt {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::Not;
using testing::SizeIs;

class OnTheFrontier : public testing::Test {
 protected:
  static Header header_with_a_bot(const Ruleset& ruleset) {
    Header header = full_header(ruleset);
    header.seats[Seat{1}] = {.bot = "medium"};
    return header;
  }

  void SetUp() override { settle(); }

  void settle() {
    for (int turn = 0; turn < 3 || !selection.is_settled(); ++turn) {
      selection.update();
      seat.exchange();
      selection.update();
    }
  }

  const View& shown() const { return planner.preview()->projected; }

  PieceView own(const std::string& kind) const {
    return *std::ranges::find_if(shown().pieces, [&](const PieceView& piece) {
      return piece.owner == Seat{0} &&
             link.catalogue().kinds(static_cast<int>(index_of(piece.kind))).key() == kind;
    });
  }

  void tap(const PieceView& piece) {
    selection.tap(piece.id, piece.place, false);
    settle();
  }

  /// Hovers over each tile until the pointer shows such an option.
  PlaceId point_at(const std::function<bool(const Option&)>& is_wanted) {
    for (const PlaceId tile :
         IdRange<PlaceId>(static_cast<std::size_t>(link.board()->places_size()))) {
      selection.hover(tile);
      settle();
      if (selection.aimed() != nullptr && is_wanted(*selection.aimed())) return tile;
    }
    throw std::runtime_error("No tile has such an option.");
  }

  void go() {
    planner.submit(Commands{{link.catalogue().decisions(0).pause()}});
    settle();
  }

  std::shared_ptr<const Ruleset> ruleset = shipped_ruleset(
      "frontier", {{"factions", 2}, {"columns", 20}, {"rows", 16}, {"open_map", 1}});
  FakeWorld world{ruleset, header_with_a_bot(*ruleset)};
  WiredSeat seat{world, Seat{0}};
  SeatLink& link = seat.link;
  Planner& planner = link.planner();
  SelectionController selection{planner, link.catalogue()};
};

TEST_F(OnTheFrontier, PointingShowsAFarRouteAndATapOrdersIt) {
  tap(own("worker"));
  const PlaceId goal = point_at([](const Option& option) { return option.stops.size() > 2; });
  const Commands route = selection.aimed()->commands;
  EXPECT_THAT(planner.draft().commands(), IsEmpty());
  selection.hover(kNowhere);
  selection.tap(std::nullopt, goal, false);
  settle();
  EXPECT_EQ(planner.draft().commands(), route);
  EXPECT_THAT(planner.preview()->options.idle, Not(Contains(own("worker").id)));
}

TEST_F(OnTheFrontier, ATapWhereNoRouteLeadsSaysSoAndOrdersNothing) {
  tap(own("worker"));
  selection.tap(std::nullopt,
                point_at([](const Option& option) { return option.commands.empty(); }), false);
  settle();
  EXPECT_THAT(selection.notice(), Not(IsEmpty()));
  EXPECT_THAT(planner.draft().commands(), IsEmpty());
  EXPECT_THAT(planner.selection(), ElementsAre(own("worker").id));
}

TEST_F(OnTheFrontier, TheSelectionFollowsItsUnitThroughAnOrderAndAPause) {
  const PieceView scout = own("scout");
  tap(scout);
  const PlaceId near = point_at([](const Option& option) { return option.keeps_selection; });
  selection.tap(std::nullopt, near, false);
  settle();
  EXPECT_THAT(planner.selection(), ElementsAre(scout.id));
  go();
  EXPECT_EQ(planner.decision(), 2U);
  EXPECT_EQ(link.view().status.round, 1U);
  EXPECT_NE(find_entry(link.view().pieces, scout.id)->place, scout.place);
  EXPECT_THAT(planner.selection(), ElementsAre(scout.id));
}

TEST_F(OnTheFrontier, NextIdleGoesRoundEveryIdleUnit) {
  const std::vector<PieceId> idle = planner.preview()->options.idle;
  ASSERT_THAT(idle, SizeIs(testing::Gt(2)));
  for (std::size_t press = 0; press <= idle.size(); ++press) {
    selection.next_idle();
    settle();
    const PieceId expected = idle[press % idle.size()];
    EXPECT_THAT(planner.selection(), ElementsAre(expected));
    EXPECT_EQ(selection.take_place_to_show(), find_entry(shown().pieces, expected)->place);
  }
}

TEST_F(OnTheFrontier, AnOrderToAUnitThatNextIdleFoundSelectsTheNextOne) {
  const std::vector<PieceId> idle = planner.preview()->options.idle;
  const auto watch = [&] {
    const auto& options = planner.preview()->options.options;
    selection.take(*std::ranges::find(options, "Watch", &Option::label));
    settle();
  };
  selection.next_idle();
  selection.next_idle();
  settle();
  ASSERT_THAT(planner.selection(), ElementsAre(own("infantry").id));
  watch();
  EXPECT_THAT(planner.selection(), ElementsAre(idle.at(2)));
  tap(own("scout"));
  watch();
  EXPECT_THAT(planner.selection(), testing::IsEmpty());
}

TEST_F(OnTheFrontier, NextIdleOpensThePageOfACentreThatTrainsNothing) {
  selection.next_idle();
  settle();
  EXPECT_EQ(selection.place(), own("centre").place);
}

TEST_F(OnTheFrontier, TheNewsHasWhatWasFinishedAsTheSeatsOwnTurnEnded) {
  tap(own("worker"));
  const auto& options = planner.preview()->options.options;
  selection.take(*std::ranges::find_if(
      options, [](const Option& option) { return option.label.starts_with("Build a farm"); }));
  settle();
  const auto is_built = [&](const EventLog::Entry& entry) {
    return link.catalogue().events(static_cast<int>(entry.event.kind)).key() == "built";
  };
  for (int turn = 0; turn < 5 && std::ranges::none_of(link.log().entries(), is_built); ++turn) {
    planner.submit();
    settle();
  }
  ASSERT_NE(planner.decision(), 0U);
  EXPECT_TRUE(std::ranges::none_of(link.log().latest(), is_built));
  EXPECT_TRUE(std::ranges::any_of(link.log().news(), is_built));
}

TEST_F(OnTheFrontier, ChoosingARegionBringsItsOptionsAndItsPanelFollowsTheDraft) {
  selection.choose(own("centre").place);
  settle();
  const auto& options = planner.preview()->options.options;
  const auto train = std::ranges::find_if(options, [&](const Option& option) {
    return option.panel && !option.commands.empty() && option.fields.empty() &&
           find_entry(shown().panels, *option.panel)->place == selection.place();
  });
  ASSERT_NE(train, options.end());
  const Panel before = *find_entry(shown().panels, *train->panel);
  selection.take(*train);
  settle();
  EXPECT_NE(*find_entry(shown().panels, before.id), before);
  EXPECT_EQ(selection.place(), before.place);
}

TEST_F(OnTheFrontier, CommandsThatASurpriseCutOffComeBackToTheDraft) {
  const std::uint32_t returned = link.catalogue().decisions(0).returned();
  for (int list = 0; list < 200 && planner.decision() != 0; ++list) {
    planner.draft().clear();
    planner.suggest();
    seat.exchange();
    const Commands sent = planner.draft().commands();
    Commands unbegun;
    seat.tamper = [&](const pb::ServerFrame& frame) {
      for (int i = 0; i < frame.accepted().outcomes_size(); ++i) {
        if (frame.accepted().outcomes(i) == returned)
          unbegun.push_back(sent.at(static_cast<std::size_t>(i)));
      }
    };
    planner.submit();
    seat.exchange();
    ASSERT_EQ(planner.draft().commands(), unbegun);
    if (!unbegun.empty()) return;
  }
  FAIL() << "No list was ever cut short.";
}

}  // namespace
}  // namespace redoubt
