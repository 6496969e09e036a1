// Works out where each piece stands: inside its place, clear of the others, and where it stood
// before whenever that can be.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "common/layout/board_geometry.hpp"
#include "common/layout/place_layout.hpp"
#include "common/view/view.hpp"

namespace redoubt {

struct PieceSpot {
  Point at;
  double radius = 0;
  bool operator==(const PieceSpot&) const = default;
};

class PieceLayout {
 public:
  /// The geometry must outlive the layout. On a tile, `structures` stand behind other kinds.
  explicit PieceLayout(const BoardGeometry& geometry, std::vector<KindId> structures = {});

  /// Lays out exactly these pieces, passing over those in trays.
  void arrange(std::span<const PieceView> pieces);

  /// From the next `arrange`, like pieces in a drawn place share a spot. Those that are in `apart`,
  /// which ascends, stack only with each other.
  void stack_like_pieces(std::vector<PieceId> apart) { apart_ = std::move(apart); }
  /// All that share the piece's spot: the one on top, and then the rest, ascending.
  std::vector<PieceId> stack_of(PieceId piece) const;
  PieceId first_of_stack(PieceId piece) const;
  /// Whether a stack may hold pieces that differ, as it does in space.
  bool mixes_stacks() const { return geometry_->stars().has_value(); }

  /// In space, the radius of a token from the next `arrange`. Returns whether that is a change.
  bool resize(double radius) {
    return geometry_->stars() && std::exchange(radius_, radius) != radius;
  }

  /// Nothing for a piece that is not laid out.
  std::optional<PieceSpot> spot_of(PieceId piece) const;

  /// The piece whose disc holds the point, or else the nearest one within `slack` of it.
  std::optional<PieceId> piece_at(Point point, double slack = 0) const;

  /// Those whose discs' squares meet the box, ascending.
  std::vector<PieceId> pieces_in(const Box& box) const;

 private:
  void arrange_in_shapes(std::span<const PieceView* const> standing);
  /// Lays out one place's pieces, which ascend by id.
  void arrange_in(PlaceLayout& layout, std::span<const PieceView* const> pieces);
  void arrange_on_tiles(std::span<const PieceView*> standing);

  const BoardGeometry* geometry_;
  double radius_;
  std::vector<KindId> structures_;
  std::optional<std::vector<PieceId>> apart_;         ///< Unset if nothing is stacked.
  std::map<PieceId, PieceId> first_of_stack_;         ///< For each piece but the first.
  std::map<PieceId, std::vector<PieceId>> stacks_;    ///< Of more than one piece, by the first.
  std::map<PlaceId, PlaceLayout> places_;             ///< Of each place that has ever held a piece.
  std::vector<std::pair<PieceId, PieceSpot>> spots_;  ///< Ascending.
  std::vector<std::pair<PieceId, PieceSpot>> from_top_;
};

}  // namespace redoubt
