#include "client/play/hand.hpp"

#include "tests/client/play/invader_at_table.hpp"

namespace redoubt {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;

class AHand : public InvaderAtTable {
 protected:
  void settle() {
    do {
      hand.update();
      seat.exchange();
      hand.update();
    } while (!hand.is_settled());
  }

  const View& shown() const { return planner.preview()->projected; }
  const PieceView& piece(PieceId id) const { return *find_entry(shown().pieces, id); }
  const PieceView& first_ready() const { return piece(planner.preview()->options.ready.at(0)); }

  PlaceId lit_elsewhere(PlaceId than) const {
    for (const Option* option : hand.targets()) {
      if (option->target != than && !option->provisional) return option->target;
    }
    return kNowhere;
  }

  void SetUp() override { settle(); }

  Hand hand{planner, link.catalogue()};
};

TEST_F(AHand, PlacesPiecesFromATrayWithOneTapEachAfterTheFirst) {
  const PieceView staged = first_ready();
  hand.tap_tray(staged.place, staged.kind);
  settle();
  const PlaceId zone = hand.targets().at(0)->target;
  EXPECT_THAT(hand.targets(), SizeIs(6));

  // No preview arrives between these, as on a slow line.
  for (int tap = 0; tap < 3; ++tap) hand.tap(std::nullopt, zone, false);
  settle();
  EXPECT_THAT(planner.draft().commands(), SizeIs(3));
  EXPECT_EQ(piece(staged.id).place, zone);
  EXPECT_EQ(piece(planner.selection().at(0)).kind, staged.kind);
}

TEST_F(AHand, PicksSeveralFromATrayAndPlacesThemAsOneEdit) {
  const PieceView staged = first_ready();
  hand.tap_tray(staged.place, staged.kind);
  hand.tap_tray(staged.place, staged.kind);
  settle();
  hand.tap(std::nullopt, hand.targets().at(0)->target, false);
  settle();
  EXPECT_THAT(planner.draft().commands(), SizeIs(2));

  const KindId other = piece(planner.preview()->options.ready.back()).kind;
  hand.tap_tray(staged.place, other);
  settle();
  ASSERT_THAT(planner.selection(), SizeIs(1));
  EXPECT_EQ(piece(planner.selection()[0]).kind, other);
  planner.draft().undo();
  EXPECT_THAT(planner.draft().commands(), IsEmpty());
}

TEST_F(AHand, MovesAPieceToALitPlaceAndATapOnItTakesTheMoveBack) {
  play_until("move");
  settle();
  const PieceView mover = first_ready();
  hand.tap(mover.id, mover.place, false);
  settle();
  const PlaceId target = lit_elsewhere(mover.place);
  hand.tap(std::nullopt, target, false);
  settle();
  EXPECT_EQ(piece(mover.id).place, target);
  EXPECT_THAT(hand.targets(), IsEmpty());

  hand.tap(mover.id, target, false);
  settle();
  EXPECT_EQ(piece(mover.id).place, mover.place);
  EXPECT_THAT(planner.draft().commands(), IsEmpty());
}

TEST_F(AHand, SelectsAllInAPlaceAndThenTogglesThemOneByOne) {
  play_until("move");
  settle();
  const auto crowded = std::ranges::max(shown().pieces, {}, [&](const PieceView& each) {
    return hand.is_ready(each.id)
               ? std::ranges::count(shown().pieces, each.place, &PieceView::place)
               : 0;
  });
  hand.tap(std::nullopt, crowded.place, false);
  settle();
  const std::size_t all = planner.selection().size();
  EXPECT_EQ(all, std::ranges::count(shown().pieces, crowded.place, &PieceView::place));
  hand.tap(crowded.id, crowded.place, false);
  settle();
  EXPECT_THAT(planner.selection(), SizeIs(all - 1));
  EXPECT_FALSE(hand.is_selected(crowded.id));

  hand.tap(std::nullopt, kNowhere, false);
  settle();
  EXPECT_FALSE(hand.holds_something());
}

TEST_F(AHand, LassosOnlyItsOwnReadyPiecesAndLetsGoWhenTheDecisionEnds) {
  const PieceId own = first_ready().id;
  hand.lasso({own, shown().pieces.back().id});
  settle();
  EXPECT_THAT(planner.selection(), ElementsAre(own));
  play_until("move");
  settle();
  EXPECT_FALSE(hand.holds_something());
}

}  // namespace
}  // namespace redoubt
