#include <gmock/gmock.h>

#include "proto/board.pb.h"
#include "server/games/skirmish/turn.hpp"
#include "server/simulation/fake_world.hpp"
#include "tests/support/match/shipped_ruleset.hpp"

namespace redoubt {
namespace {

using testing::ElementsAre;

class Skirmish : public testing::Test {
 protected:
  /// Blue's units are 0 to 49, two to a territory, row by row.
  std::string refusal_of(std::initializer_list<std::pair<std::uint32_t, std::uint32_t>> moves) {
    Commands list;
    for (const auto& [unit, to] : moves)
      list.push_back(skirmish::move_of(PieceId{unit}, PlaceId{to}));
    const auto refusal = start_.position->outlook(Seat{0})->validate(list);
    return refusal ? refusal->code + " at " + std::to_string(refusal->index.value()) : "";
  }

  std::shared_ptr<const Ruleset> ruleset_ = shipped_ruleset("skirmish");
  MatchState start_ = set_up(*ruleset_, full_header(*ruleset_), 0).state;
};

TEST_F(Skirmish, IsPlayedOnTenByTenHexagonsInAxialOrder) {
  const auto& places = ruleset_->edition->board->places();
  ASSERT_EQ(places.size(), 100);
  EXPECT_THAT(places[0].links(), ElementsAre(1, 10));
  EXPECT_THAT(places[9].links(), ElementsAre(8, 18, 19));
  EXPECT_THAT(places[55].links(), ElementsAre(45, 46, 54, 56, 64, 65));
}

TEST_F(Skirmish, ASeatSeesItsQuarterAndWhatIsNextToIt) {
  EXPECT_EQ(start_.view_for(kReferee).pieces.size(), 200);
  EXPECT_EQ(start_.view_for(Seat{0}).places.size(), 25 + 10);
  EXPECT_EQ(start_.view_for(Seat{1}).pieces.size(), 2 * (25 + 11));
  EXPECT_THAT(start_.view_for(kSpectator).pieces, testing::IsEmpty());
}

TEST_F(Skirmish, ATurnIsTenStepsOfDifferentUnitsIntoRoomThatIsNotAnEnemys) {
  EXPECT_EQ(refusal_of({{0, 10},
                        {1, 10},
                        {2, 11},
                        {3, 11},
                        {4, 12},
                        {5, 12},
                        {6, 13},
                        {7, 13},
                        {8, 14},
                        {9, 14}}),
            "");
  EXPECT_EQ(refusal_of({{0, 10},
                        {1, 10},
                        {2, 11},
                        {3, 11},
                        {4, 12},
                        {5, 12},
                        {6, 13},
                        {7, 13},
                        {8, 14},
                        {9, 14},
                        {10, 0}}),
            "too_many_moves at 10");
  EXPECT_EQ(refusal_of({{0, 10}}), "moves_left at 1");
  EXPECT_EQ(refusal_of({{0, 10}, {0, 0}}), "already_moved at 1");
  EXPECT_EQ(refusal_of({{0, 11}}), "too_far at 0");
  EXPECT_EQ(refusal_of({{0, 100}}), "too_far at 0");
  EXPECT_EQ(refusal_of({{8, 5}}), "enemy_held at 0");
  EXPECT_EQ(refusal_of({{50, 4}}), "unknown_piece at 0");
  EXPECT_EQ(refusal_of({{200, 4}}), "unknown_piece at 0");
  EXPECT_EQ(refusal_of({{0, 10}, {1, 10}, {2, 10}, {3, 10}}), "stack_limit at 3");
}

TEST_F(Skirmish, WhoeverHoldsTheMostTerritoriesAfterTheLastRoundWins) {
  Save save = start_.position->encode();
  save.tables["turn"].cells = {48};
  EXPECT_EQ(ruleset_->rules->decode(save)->progress().result->winner, "draw");
  // Blue, Gold and Teal each give up their first territory.
  std::vector<std::int64_t>& cells = save.tables["pieces"].cells;
  for (const std::size_t unit : {0, 1, 50, 51, 150, 151}) ++cells[unit * 3 + 2];
  const Result result = ruleset_->rules->decode(save)->progress().result.value();
  EXPECT_EQ(result.winner, "rust");
  EXPECT_THAT(result.scores, ElementsAre(24, 24, 25, 24));
  EXPECT_EQ(result.text, "Rust wins, with 25 territories.");
}

}  // namespace
}  // namespace redoubt
