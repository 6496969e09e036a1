#include "client/play/tokens.hpp"

#include <algorithm>

namespace redoubt {

void Tokens::show(const std::vector<PieceView>& pieces) {
  if (pieces == pieces_) return;
  pieces_ = pieces;
  layout_.arrange(pieces_);
  std::vector<Token> tokens;
  for (const PieceView& piece : pieces_) {
    const auto goal = layout_.spot_of(piece.id);
    if (!goal) continue;
    const Token* was = find(piece.id);
    const bool is_same =
        was != nullptr && was->piece.kind == piece.kind && was->piece.owner == piece.owner;
    tokens.push_back({piece, is_same ? was->spot : *goal, *goal});
  }
  tokens_ = std::move(tokens);
}

bool Tokens::advance(double seconds) {
  constexpr double kSlideSeconds = 0.07;
  const double share = 1 - std::exp(-seconds / kSlideSeconds);
  bool sliding = false;
  for (auto& [piece, spot, goal] : tokens_) {
    if (spot == goal) continue;
    spot = {spot.at + (goal.at - spot.at) * share,
            spot.radius + (goal.radius - spot.radius) * share};
    if (length(goal.at - spot.at) + std::abs(goal.radius - spot.radius) < goal.radius / 20)
      spot = goal;
    sliding = true;
  }
  return sliding;
}

const Token* Tokens::find(PieceId piece) const {
  const auto found =
      std::ranges::lower_bound(tokens_, piece, {}, [](const Token& each) { return each.piece.id; });
  return found != tokens_.end() && found->piece.id == piece ? &*found : nullptr;
}

}  // namespace redoubt
