// Where each piece is drawn at this moment, as it slides toward its spot in the layout.
#pragma once

#include <vector>

#include "common/layout/piece_layout.hpp"

namespace redoubt {

struct Token {
  PieceView piece;
  PieceSpot spot;
  PieceSpot goal;
};

class Tokens {
 public:
  explicit Tokens(const BoardGeometry& geometry, std::vector<KindId> structures = {})
      : layout_(geometry, std::move(structures)) {}

  /// Costs little if the pieces are as they were.
  void show(const std::vector<PieceView>& pieces);

  /// In space, tokens take their size from the camera. It does nothing on other boards.
  void resize(double radius);

  /// Returns whether any is still sliding.
  bool advance(double seconds);

  /// Those on the board, in order of id.
  const std::vector<Token>& all() const { return tokens_; }
  const Token* find(PieceId piece) const;

  /// Those that show in the box, in order of id.
  std::vector<const Token*> within(const Box& box) const;

  const PieceLayout& layout() const { return layout_; }

 private:
  PieceLayout layout_;
  std::vector<PieceView> pieces_;
  std::vector<Token> tokens_;
  std::vector<std::size_t> sliding_;  ///< Positions in `tokens_`.
};

}  // namespace redoubt
