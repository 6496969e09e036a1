// The vectors of docs/protocol.md. They were worked out from that page with Python's xxhash.
#include "common/view/hash.hpp"

#include <gtest/gtest.h>

namespace redoubt {
namespace {

TEST(ViewHash, EachKindOfEntryMatchesItsPublishedVector) {
  EXPECT_EQ(hash_of(PlaceView{}), 8903977172774282814U);
  EXPECT_EQ(hash_of(PlaceView{PlaceId{7}, Seat{2}, Sight::kRemembered, 3}), 6431496965754397649U);
  EXPECT_EQ(hash_of(PieceView{PieceId{12}, KindId{4}, Seat{1}, PlaceId{7}, 0,
                              Traits({Trait{"name", -5, "Zoë"}})}),
            4559775187878802730U);
  EXPECT_EQ(hash_of(Counter{1, "Cities", 9, 21}), 1255658921503662U);
  EXPECT_EQ(hash_of(Panel{2, "Cards", {{"Militia", "Four units", {PlaceId{3}, PlaceId{4}}}}}),
            12031643666560763633U);
  EXPECT_EQ(hash_of(Status{4, {{Seat{2}, 1, true}}, 6}), 13237163582557082222U);
  EXPECT_EQ(hash_of(Status{10, {}, 0, Result{"defender", {Seat{0}}, "Held", {0, 35}}}),
            15288695365641694554U);
}

TEST(ViewHash, AViewIsTheSumOfItsEntries) {
  View view;
  EXPECT_EQ(hash_of(view), 17184973481076873038U);
  view.places.emplace_back();
  EXPECT_EQ(hash_of(view), 17184973481076873038U + 8903977172774282814U);
}

}  // namespace
}  // namespace redoubt
