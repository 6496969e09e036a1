#include "client/play/piece_sprites.hpp"

#include <algorithm>

namespace redoubt {

void PieceSprites::show(const std::vector<PieceView>& pieces, Draft draft) {
  std::vector<PieceId> planned;
  for (const Command& command : draft)
    planned.insert(planned.end(), command.pieces.begin(), command.pieces.end());
  std::ranges::sort(planned);
  if (pieces == pieces_ && planned == planned_) return;
  pieces_ = pieces;
  planned_ = planned;
  layout_.stack_like_pieces(std::move(planned));
  layout_.arrange(pieces_);
  std::vector<PieceSprite> sprites;
  sliding_.clear();
  for (const PieceView& piece : pieces_) {
    const auto goal = layout_.spot_of(piece.id);
    if (!goal) continue;
    const PieceSprite* was = find(piece.id);
    const bool is_same =
        was != nullptr && was->piece.kind == piece.kind && was->piece.owner == piece.owner;
    sprites.push_back({piece, is_same ? was->spot : *goal, *goal});
    if (sprites.back().spot != *goal) sliding_.push_back(sprites.size() - 1);
  }
  sprites_ = std::move(sprites);
}

void PieceSprites::resize(double radius) {
  if (!layout_.resize(radius)) return;
  layout_.arrange(pieces_);
  for (PieceSprite& sprite : sprites_) {
    const PieceSpot goal = layout_.spot_of(sprite.piece.id).value_or(sprite.goal);
    sprite.spot = sprite.spot == sprite.goal ? goal : PieceSpot{sprite.spot.at, radius};
    sprite.goal = goal;
  }
}

bool PieceSprites::advance(double seconds) {
  constexpr double kSlideSeconds = 0.07;
  const double share = 1 - std::exp(-seconds / kSlideSeconds);
  const bool was_sliding = !sliding_.empty();
  for (const std::size_t position : sliding_) {
    auto& [piece, spot, goal] = sprites_[position];
    spot = {spot.at + (goal.at - spot.at) * share,
            spot.radius + (goal.radius - spot.radius) * share};
    if (length(goal.at - spot.at) + std::abs(goal.radius - spot.radius) < goal.radius / 20)
      spot = goal;
  }
  std::erase_if(sliding_, [&](std::size_t at) { return sprites_[at].spot == sprites_[at].goal; });
  return was_sliding;
}

std::vector<const PieceSprite*> PieceSprites::within(const Box& box) const {
  std::vector<const PieceSprite*> found;
  for (const PieceId piece : layout_.pieces_in(box)) {
    const PieceSprite* sprite = find(piece);
    if (sprite != nullptr && sprite->spot == sprite->goal) found.push_back(sprite);
  }
  for (const std::size_t position : sliding_) {
    const PieceSprite& sprite = sprites_[position];
    if (Box::around(sprite.spot.at, sprite.spot.radius).meets(box)) found.push_back(&sprite);
  }
  std::ranges::sort(found);
  return found;
}

const PieceSprite* PieceSprites::find(PieceId piece) const {
  const auto found = std::ranges::lower_bound(
      sprites_, piece, {}, [](const PieceSprite& each) { return each.piece.id; });
  return found != sprites_.end() && found->piece.id == piece ? &*found : nullptr;
}

}  // namespace redoubt
