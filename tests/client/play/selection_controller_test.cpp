#include "client/play/selection_controller.hpp"

#include "tests/client/play/seated_invader.hpp"

namespace redoubt {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;

class ASelection : public SeatedInvader {
 protected:
  void settle() {
    do {
      selection.update();
      seat.exchange();
      selection.update();
    } while (!selection.is_settled());
  }

  const View& shown() const { return planner.preview()->projected; }
  const PieceView& piece(PieceId id) const { return *find_entry(shown().pieces, id); }
  const PieceView& first_ready() const { return piece(planner.preview()->options.ready.at(0)); }

  PlaceId lit_elsewhere(PlaceId than) const {
    for (const Option* option : selection.targets()) {
      if (option->target != than && !option->provisional) return option->target;
    }
    return kNowhere;
  }

  void SetUp() override { settle(); }

  SelectionController selection{planner, link.catalogue()};
};

TEST_F(ASelection, PlacesPiecesFromATrayWithOneTapEachAfterTheFirst) {
  const PieceView staged = first_ready();
  selection.tap_tray(staged.place, staged.kind);
  settle();
  const PlaceId zone = selection.targets().at(0)->target;
  EXPECT_THAT(selection.targets(), SizeIs(6));

  // No preview arrives between these, as on a slow connection.
  for (int tap = 0; tap < 3; ++tap) selection.tap(std::nullopt, zone, false);
  settle();
  EXPECT_THAT(planner.draft().commands(), SizeIs(3));
  EXPECT_EQ(piece(staged.id).place, zone);
  EXPECT_EQ(piece(planner.selection().at(0)).kind, staged.kind);
}

TEST_F(ASelection, GoesOnToTheNextKindInTheTrayWhenOneRunsOut) {
  const PieceView staged = first_ready();
  for (int tap = 0; tap < 5; ++tap) selection.tap_tray(staged.place, staged.kind);
  settle();
  for (int tap = 0; tap < 8 && !selection.targets().empty(); ++tap) {
    selection.tap(std::nullopt, selection.targets().at(0)->target, false);
    settle();
  }
  EXPECT_THAT(planner.draft().commands(), SizeIs(20)) << "A whole wave takes at most eight taps";
  EXPECT_EQ(planner.preview()->unfinished, std::nullopt);
}

TEST_F(ASelection, PicksSeveralFromATrayAndPlacesThemAsOneEdit) {
  const PieceView staged = first_ready();
  selection.tap_tray(staged.place, staged.kind);
  selection.tap_tray(staged.place, staged.kind);
  settle();
  selection.tap(std::nullopt, selection.targets().at(0)->target, false);
  settle();
  EXPECT_THAT(planner.draft().commands(), SizeIs(2));
  EXPECT_THAT(planner.selection(), SizeIs(2));

  const KindId other = piece(planner.preview()->options.ready.back()).kind;
  selection.tap_tray(staged.place, other);
  settle();
  ASSERT_THAT(planner.selection(), SizeIs(1));
  EXPECT_EQ(piece(planner.selection()[0]).kind, other);
  planner.draft().undo();
  EXPECT_THAT(planner.draft().commands(), IsEmpty());
}

TEST_F(ASelection, MovesAPieceToALitPlaceAndATapOnItTakesTheMoveBack) {
  play_until("move");
  settle();
  const PieceView mover = first_ready();
  selection.tap(mover.id, mover.place, false);
  settle();
  const PlaceId target = lit_elsewhere(mover.place);
  selection.tap(std::nullopt, target, false);
  settle();
  EXPECT_EQ(piece(mover.id).place, target);
  EXPECT_THAT(selection.targets(), IsEmpty());

  selection.tap(mover.id, target, false);
  settle();
  EXPECT_EQ(piece(mover.id).place, mover.place);
  EXPECT_THAT(planner.draft().commands(), IsEmpty());
}

TEST_F(ASelection, SelectsAllInAPlaceAndThenTogglesThemOneByOne) {
  play_until("move");
  settle();
  const auto crowded = std::ranges::max(shown().pieces, {}, [&](const PieceView& each) {
    return selection.is_ready(each.id)
               ? std::ranges::count(shown().pieces, each.place, &PieceView::place)
               : 0;
  });
  selection.tap(std::nullopt, crowded.place, false);
  settle();
  const std::size_t all = planner.selection().size();
  EXPECT_EQ(all, std::ranges::count(shown().pieces, crowded.place, &PieceView::place));
  selection.tap(crowded.id, crowded.place, false);
  settle();
  EXPECT_THAT(planner.selection(), SizeIs(all - 1));
  EXPECT_FALSE(selection.is_selected(crowded.id));

  selection.tap(std::nullopt, kNowhere, false);
  settle();
  EXPECT_FALSE(selection.is_active());
}

TEST_F(ASelection, LassosOnlyItsOwnReadyPiecesAndLetsGoWhenTheDecisionEnds) {
  const PieceId own = first_ready().id;
  selection.lasso({own, shown().pieces.back().id});
  settle();
  EXPECT_THAT(planner.selection(), ElementsAre(own));
  play_until("move");
  settle();
  EXPECT_FALSE(selection.is_active());
}

TEST_F(ASelection, AsksWhichWayAfterATapButFollowsADrag) {
  play_until("move");
  settle();
  for (const PieceId mover : std::vector(planner.preview()->options.ready)) {
    selection.grab(mover);
    settle();
    const auto lit = selection.targets();
    const auto first = std::ranges::adjacent_find(lit, {}, &Option::target);
    if (first == lit.end()) continue;
    const Option second = **std::next(first);
    selection.tap(std::nullopt, second.target, false);
    settle();
    EXPECT_THAT(selection.ambiguous_options(), testing::Contains(second));
    EXPECT_THAT(planner.draft().commands(), IsEmpty());

    selection.drop(second.commands.at(0).places);
    settle();
    EXPECT_EQ(planner.draft().commands(), second.commands);
    return;
  }
  FAIL() << "No piece has two ways to one place.";
}

TEST_F(ASelection, StaysInHandWhenItIsDroppedWhereItCannotGo) {
  play_until("move");
  settle();
  const PieceView mover = first_ready();
  selection.grab(mover.id);
  for (const PlaceId place : {mover.place, kNowhere}) selection.drop({place});
  settle();
  EXPECT_THAT(planner.selection(), ElementsAre(mover.id));
  EXPECT_THAT(planner.draft().commands(), IsEmpty());
}

TEST_F(ASelection, IsMadeAndSentByKeysAlone) {
  selection.next_idle();
  settle();
  const KindId first = piece(planner.selection().at(0)).kind;
  selection.next_idle();
  selection.select_another();
  selection.take_keyed();
  selection.step_target(true);
  settle();
  ASSERT_THAT(planner.selection(), SizeIs(2));
  EXPECT_NE(piece(planner.selection()[1]).kind, first);
  const Option last = *selection.targets().back();
  selection.take_keyed();
  settle();
  EXPECT_EQ(planner.draft().commands(), last.commands);
}

}  // namespace
}  // namespace redoubt
