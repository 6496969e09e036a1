#include "common/view/changes.hpp"

#include <gtest/gtest.h>

#include "common/base/random.hpp"
#include "common/view/hash.hpp"
#include "common/view/wire.hpp"

namespace redoubt {
namespace {

View random_view(Random& random) {
  const auto small = [&] { return static_cast<std::uint8_t>(random.below(2)); };
  const auto seat = [&] { return random.chance(30) ? kNobody : Seat{small()}; };
  const auto traits = [&] { return Traits(std::vector<Trait>(small(), {"k", small(), "t"})); };
  View view;
  for (std::uint32_t id = 0; id < 6; ++id) {
    if (random.chance(70))
      view.places.push_back(
          {PlaceId{id}, seat(), Sight{small()}, small(), small(), small(), traits()});
    if (random.chance(70)) {
      view.pieces.push_back(
          {PieceId{id}, KindId{small()}, seat(), PlaceId{small()}, small(), traits()});
    }
    if (random.chance(50)) view.counters.push_back({id, "c", -small(), small(), seat()});
    if (random.chance(50)) view.panels.push_back({id, "p", {{"l", "t", {PlaceId{small()}}}}});
  }
  view.status = {small(), {{Seat{small()}, small(), random.chance(50)}}, small()};
  if (random.chance(30)) view.status.result = Result{"w", {Seat{small()}}, "t", {small()}};
  return view;
}

TEST(Changes, AppliedToOneViewTheyGiveTheOtherAndItsHash) {
  Random random(1);
  for (int trial = 0; trial < 300; ++trial) {
    View view = random_view(random);
    const View goal = random_view(random);
    pb::Changes changes;
    const std::uint64_t hash = hash_of(view) + write_changes(view, goal, changes);
    apply_changes(changes, view);
    ASSERT_EQ(view, goal);
    ASSERT_EQ(hash, hash_of(goal));
  }
}

TEST(Changes, EqualViewsCostNothing) {
  Random random(2);
  const View view = random_view(random);
  pb::Changes changes;
  EXPECT_EQ(write_changes(view, view, changes), 0U);
  EXPECT_EQ(changes.ByteSizeLong(), 0U);
}

TEST(Changes, DisorderedOrRepeatedEntriesLeaveTheViewInOrder) {
  pb::Changes changes;
  for (const std::uint32_t id : {5, 2, 5}) changes.mutable_set()->add_pieces()->set_id(id);
  changes.add_gone_pieces(9);
  View view;
  apply_changes(changes, view);
  EXPECT_EQ(view.pieces, (std::vector<PieceView>{{PieceId{2}}, {PieceId{5}}}));
}

TEST(Changes, AClientThatLacksANewerFieldStillAgreesOnTheHash) {
  View goal;
  goal.pieces.push_back({PieceId{1}});
  pb::Changes changes;
  write_changes({}, goal, changes);
  ASSERT_TRUE(changes.mutable_set()->mutable_pieces(0)->MergeFromString("\xF8\x01\x07"));
  View view;
  apply_changes(changes, view);
  EXPECT_EQ(hash_of(view), hash_of(goal));
}

}  // namespace
}  // namespace redoubt
