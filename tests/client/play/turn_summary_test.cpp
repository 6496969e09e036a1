#include "client/play/turn_summary.hpp"

#include <map>

#include <gmock/gmock.h>

#include "tests/client/play/seated_invader.hpp"

namespace redoubt {
namespace {

using testing::Contains;
using testing::Field;
using testing::IsEmpty;

class ATurnSummary : public SeatedInvader {
 protected:
  std::vector<Panel::Row> summary() const {
    return summarise_turn(link.catalogue(), *link.board(), link.lexicon(), link.log().entries(),
                          kWest);
  }

  /// By kind.
  std::map<KindId, int> own_dead(const View& view) const {
    std::map<KindId, int> dead;
    for (const PieceView& piece : view.pieces) {
      if (piece.owner == kWest && link.lexicon().place(piece.place) == "Losses") ++dead[piece.kind];
    }
    return dead;
  }
};

TEST_F(ATurnSummary, AgreesWithTheBoardOnLossesAndOnEveryPlaceThatChangedHands) {
  EXPECT_THAT(summary(), IsEmpty());
  bool has_lost = false;
  for (int round = 2; round <= 3; ++round) {
    const View before = link.view();
    play_until("reinforce");
    const auto rows = summary();

    std::string losses;
    for (auto [kind, count] : own_dead(link.view())) {
      count -= own_dead(before)[kind];
      if (count > 0) losses += (losses.empty() ? "" : ", ") + link.lexicon().counted(kind, count);
    }
    has_lost = has_lost || !losses.empty();
    EXPECT_EQ(rows.at(0).text.starts_with("You lost"), !losses.empty());
    if (!losses.empty()) {
      EXPECT_THAT(rows[0].text, testing::StartsWith("You lost " + losses + "."));
    }

    for (const PlaceView& place : link.view().places) {
      if (place.owner == find_entry(before.places, place.id)->owner) continue;
      const bool is_lost = place.owner == Seat{0};
      EXPECT_THAT(rows, Contains(testing::AllOf(Field(&Panel::Row::places, Contains(place.id)),
                                                Field(&Panel::Row::warning, is_lost))))
          << link.lexicon().place(place.id);
    }
  }
  EXPECT_TRUE(has_lost);
}

TEST_F(ATurnSummary, StaysAsItIsThroughTheTurn) {
  play_until("reinforce");
  const auto rows = summary();
  play_until("move");
  EXPECT_EQ(summary(), rows);
}

}  // namespace
}  // namespace redoubt
