// Where each piece is drawn at this moment, as it slides toward its spot in the layout.
#pragma once

#include <vector>

#include "common/layout/piece_layout.hpp"
#include "common/view/command.hpp"

namespace redoubt {

struct PieceSprite {
  PieceView piece;
  PieceSpot spot;
  PieceSpot goal;
};

class PieceSprites {
 public:
  explicit PieceSprites(const BoardGeometry& geometry, std::vector<KindId> structures = {})
      : layout_(geometry, std::move(structures)) {}

  /// Costs little if the pieces are as they were. Those that the draft has given an order stand
  /// apart from the rest of their kind.
  void show(const std::vector<PieceView>& pieces, Draft draft = {});

  /// In space, sprites take their size from the camera. It does nothing on other boards.
  void resize(double radius);

  /// Returns whether any is still sliding.
  bool advance(double seconds);

  /// Those on the board, in order of id.
  const std::vector<PieceSprite>& all() const { return sprites_; }
  const PieceSprite* find(PieceId piece) const;

  /// Those that show in the box, in order of id.
  std::vector<const PieceSprite*> within(const Box& box) const;

  const PieceLayout& layout() const { return layout_; }

 private:
  PieceLayout layout_;
  std::vector<PieceView> pieces_;
  std::vector<PieceId> planned_;
  std::vector<PieceSprite> sprites_;
  std::vector<std::size_t> sliding_;  ///< Positions in `sprites_`.
};

}  // namespace redoubt
