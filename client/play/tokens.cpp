#include "client/play/tokens.hpp"

#include <algorithm>

namespace redoubt {

void Tokens::show(const std::vector<PieceView>& pieces) {
  if (pieces == pieces_) return;
  pieces_ = pieces;
  layout_.arrange(pieces_);
  std::vector<Token> tokens;
  sliding_.clear();
  for (const PieceView& piece : pieces_) {
    const auto goal = layout_.spot_of(piece.id);
    if (!goal) continue;
    const Token* was = find(piece.id);
    const bool is_same =
        was != nullptr && was->piece.kind == piece.kind && was->piece.owner == piece.owner;
    tokens.push_back({piece, is_same ? was->spot : *goal, *goal});
    if (tokens.back().spot != *goal) sliding_.push_back(tokens.size() - 1);
  }
  tokens_ = std::move(tokens);
}

void Tokens::resize(double radius) {
  if (!layout_.resize(radius)) return;
  layout_.arrange(pieces_);
  for (Token& token : tokens_) {
    const PieceSpot goal = layout_.spot_of(token.piece.id).value_or(token.goal);
    token.spot = token.spot == token.goal ? goal : PieceSpot{token.spot.at, radius};
    token.goal = goal;
  }
}

bool Tokens::advance(double seconds) {
  constexpr double kSlideSeconds = 0.07;
  const double share = 1 - std::exp(-seconds / kSlideSeconds);
  const bool was_sliding = !sliding_.empty();
  for (const std::size_t position : sliding_) {
    auto& [piece, spot, goal] = tokens_[position];
    spot = {spot.at + (goal.at - spot.at) * share,
            spot.radius + (goal.radius - spot.radius) * share};
    if (length(goal.at - spot.at) + std::abs(goal.radius - spot.radius) < goal.radius / 20)
      spot = goal;
  }
  std::erase_if(sliding_, [&](std::size_t at) { return tokens_[at].spot == tokens_[at].goal; });
  return was_sliding;
}

std::vector<const Token*> Tokens::within(const Box& box) const {
  std::vector<const Token*> found;
  for (const PieceId piece : layout_.pieces_in(box)) {
    const Token* token = find(piece);
    if (token != nullptr && token->spot == token->goal) found.push_back(token);
  }
  for (const std::size_t position : sliding_) {
    const Token& token = tokens_[position];
    if (Box::around(token.spot.at, token.spot.radius).meets(box)) found.push_back(&token);
  }
  std::ranges::sort(found);
  return found;
}

const Token* Tokens::find(PieceId piece) const {
  const auto found =
      std::ranges::lower_bound(tokens_, piece, {}, [](const Token& each) { return each.piece.id; });
  return found != tokens_.end() && found->piece.id == piece ? &*found : nullptr;
}

}  // namespace redoubt
