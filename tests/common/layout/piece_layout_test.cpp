#include "common/layout/piece_layout.hpp"

#include <gmock/gmock.h>

#include "common/layout/place_labels.hpp"
#include "tests/common/layout/sample_boards.hpp"

namespace redoubt {
namespace {

/// Pieces in one place, laid out again after every change.
class Table {
 public:
  explicit Table(const BoardGeometry& geometry, PlaceId place = {})
      : layout(geometry), place_(place), outline_(geometry.places()[place].shape) {}

  void add(int count, Seat owner = {}) {
    while (count-- > 0) pieces.push_back({.id = PieceId{next_++}, .owner = owner, .place = place_});
    layout.arrange(pieces);
  }
  void remove(int position) {
    pieces.erase(pieces.begin() + position);
    layout.arrange(pieces);
  }
  std::vector<PieceSpot> spots() const {
    std::vector<PieceSpot> all;
    all.reserve(pieces.size());
    for (const PieceView& piece : pieces)
      all.push_back(layout.spot_of(piece.id).value_or(PieceSpot{}));
    return all;
  }
  double radius() const { return spots().front().radius; }

  /// The first thing that is wrong with the layout, or nothing.
  std::string_view fault() const {
    const std::vector<PieceSpot> all = spots();
    for (std::size_t one = 0; one < all.size(); ++one) {
      const auto [at, size] = all[one];
      if (size <= 0) return "missing";
      if (!outline_.contains(at) || outline_.clearance(at, 2 * size) < size) return "outside";
      if (layout.piece_at(at) != pieces[one].id) return "not picked";
      for (const PieceSpot& other : std::span(all).first(one)) {
        if (length(other.at - at) < size + other.radius) return "overlapping";
      }
    }
    return "";
  }

  PieceLayout layout;
  std::vector<PieceView> pieces;

 private:
  PlaceId place_;
  Outline outline_;
  std::uint32_t next_ = 0;
};

BoardGeometry square_geometry(double side) {
  return BoardGeometry(board_of({{{square_ring(0, 0, side)}}}));
}

TEST(PieceLayout, OneToThirtyPiecesFitInEveryShippedPlace) {
  const BoardGeometry geometry(usa_board());
  for (const PlaceId place : geometry.places().ids()) {
    Table table(geometry, place);
    for (int count = 1; count <= 30; ++count) {
      table.add(1, static_cast<Seat>(count % 2));
      ASSERT_EQ(table.fault(), "") << count << " in place " << index_of(place);
    }
    EXPECT_GT(table.radius(), geometry.piece_radius() * 0.4);
  }
}

TEST(PieceLayout, SixPiecesAreLargeAndLeaveTheNameClearInAlmostEveryShippedPlace) {
  const BoardGeometry geometry(usa_board());
  std::size_t good = 0;
  for (const PlaceId place : geometry.places().ids()) {
    Table table(geometry, place);
    table.add(6);
    const Obstacles printed = obstacles_in(geometry.places()[place]);
    const auto is_good = [&](const PieceSpot& spot) {
      return spot.radius > 0.8 * geometry.piece_radius() &&
             printed.clearance(spot.at, Box::kFar) >= spot.radius;
    };
    if (std::ranges::all_of(table.spots(), is_good)) ++good;
  }
  EXPECT_GE(good, geometry.places().size() * 85 / 100);
}

TEST(PieceLayout, HundredsFitInConcaveShapesRoundHolesAndOnIslands) {
  for (const Shape& shape : awkward_shapes()) {
    const BoardGeometry geometry(board_of({shape}));
    Table table(geometry);
    for (const int more : {1, 5, 24, 370}) {
      table.add(more);
      EXPECT_EQ(table.fault(), "") << table.pieces.size();
    }
  }
}

TEST(PieceLayout, PiecesInBrokenPlacesStillHaveSpots) {
  const BoardGeometry geometry(board_of(broken_shapes()));
  for (const PlaceId place : geometry.places().ids()) {
    Table table(geometry, place);
    table.add(3);
    table.remove(0);
    table.add(2);
    for (const PieceSpot& spot : table.spots()) {
      EXPECT_TRUE(spot.radius > 0 && std::isfinite(spot.at.x + spot.at.y));
    }
  }
}

TEST(PieceLayout, PiecesKeepTheirSpotsAsOthersComeAndGo) {
  const BoardGeometry geometry = square_geometry(2000);
  Table table(geometry);
  table.add(5);
  for (int turn = 0; turn < 40; ++turn) {
    std::vector<PieceSpot> kept = table.spots();
    const PieceId gone = table.pieces.at(turn % 5).id;
    kept.erase(kept.begin() + turn % 5);
    table.remove(turn % 5);
    EXPECT_EQ(table.layout.spot_of(gone), std::nullopt);
    table.add(1, static_cast<Seat>(turn % 3));
    kept.push_back(table.spots().back());
    ASSERT_EQ(table.spots(), kept);
    ASSERT_EQ(table.fault(), "");
  }
}

TEST(PieceLayout, DiscsGrowAgainOnlyWhenThereIsRoomToSpare) {
  const BoardGeometry geometry = square_geometry(1000);
  Table table(geometry);
  table.add(1);
  while (table.radius() == geometry.piece_radius()) table.add(1);
  const double shrunk = table.radius();
  table.remove(0);
  EXPECT_EQ(table.radius(), shrunk);
  table.remove(0);
  table.remove(0);
  EXPECT_EQ(table.radius(), geometry.piece_radius());
}

TEST(PieceLayout, TwoOwnersFormTwoGroupsWhetherTheyComeTogetherOrInTurn) {
  const BoardGeometry geometry = square_geometry(2500);
  Table in_turn(geometry);
  in_turn.add(4, Seat{0});
  for (int attacker = 0; attacker < 4; ++attacker) in_turn.add(1, Seat{1});
  Table together(geometry);
  together.pieces = in_turn.pieces;
  together.add(0);
  for (const auto& spots : {in_turn.spots(), together.spots()}) {
    std::array<Point, 2> middles{};
    for (std::size_t i = 0; i < 8; ++i) middles.at(i / 4) = middles.at(i / 4) + spots[i].at * 0.25;
    for (std::size_t i = 0; i < 8; ++i) {
      EXPECT_LT(length(spots[i].at - middles.at(i / 4)),
                length(spots[i].at - middles.at(1 - i / 4)));
    }
  }
}

TEST(PieceLayout, TheOrderOfTheListMakesNoDifference) {
  const BoardGeometry geometry = square_geometry(1000);
  Table table(geometry);
  table.add(9);
  Table reversed(geometry);
  reversed.pieces.assign(table.pieces.rbegin(), table.pieces.rend());
  reversed.add(0);
  std::ranges::reverse(reversed.pieces);
  EXPECT_EQ(reversed.spots(), table.spots());
}

TEST(PieceLayout, APieceIsPickedWithinSlackAndNotOnceItIsInATray) {
  const BoardGeometry geometry = square_geometry(1000);
  Table table(geometry);
  table.add(1);
  const PieceSpot spot = table.spots().front();
  const Point beside = spot.at + Point{spot.radius + 10, 0};
  EXPECT_EQ(table.layout.piece_at(beside, 9), std::nullopt);
  EXPECT_EQ(table.layout.piece_at(beside, 11), PieceId{0});
  table.pieces.front().place = PlaceId{1};
  table.add(0);
  EXPECT_EQ(table.layout.piece_at(spot.at), std::nullopt);
}

}  // namespace
}  // namespace redoubt
