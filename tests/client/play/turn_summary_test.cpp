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

TEST_F(ATurnSummary, EachFightHasItsOwnDiceAndTogetherTheyHaveThemAll) {
  play_until("reinforce");
  const std::span log = link.log().entries();
  const auto is_battle_die = [&](const EventLog::Entry& entry) {
    if (entry.event.rolls.empty()) return false;
    const std::string& purpose =
        link.catalogue().purposes(entry.event.rolls[0].stream.purpose).key();
    return purpose == "attack" || purpose == "defence";
  };
  std::ptrdiff_t dice = 0;
  for (std::size_t at = 0; at < log.size(); ++at) {
    if (!link.catalogue().events(static_cast<int>(log[at].event.kind)).opens_fight()) continue;
    for (const EventLog::Entry& entry : fight_at_start(link.catalogue(), log.subspan(at))) {
      if (entry.event.rolls.empty()) continue;
      EXPECT_TRUE(is_battle_die(entry));
      EXPECT_EQ(entry.event.places, log[at].event.places);
      ++dice;
    }
  }
  EXPECT_GT(dice, 0);
  EXPECT_EQ(dice, std::ranges::count_if(log, is_battle_die));
}

}  // namespace
}  // namespace redoubt
