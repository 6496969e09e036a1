#include "client/chart/piece_layout.hpp"

namespace redoubt {

PieceLayout::PieceLayout(const Chart& chart) : chart_(&chart) {}

void PieceLayout::arrange(std::span<const PieceView> pieces) {
  std::vector<const PieceView*> standing;
  for (const PieceView& piece : pieces) {
    if (!chart_->places().has(piece.place)) continue;
    standing.push_back(&piece);
    crowds_.try_emplace(piece.place, chart_->places()[piece.place], chart_->piece_radius());
  }
  std::ranges::sort(standing, {}, [](const PieceView* p) { return std::pair(p->place, p->id); });

  spots_.clear();
  auto next = standing.begin();
  for (auto& [place, crowd] : crowds_) {
    std::vector<Crowd::Member> members;
    for (; next != standing.end() && (*next)->place == place; ++next) {
      if (!members.empty() && members.back().id == (*next)->id) continue;
      members.push_back({(*next)->id, (*next)->owner, (*next)->kind});
    }
    crowd.become(std::move(members));
    const double radius = crowd.radius();
    for (const auto& member : crowd.members())
      spots_.emplace_back(member.id, Spot{member.at, radius});
  }
  std::ranges::sort(spots_, {}, &std::pair<PieceId, Spot>::first);
}

std::optional<Spot> PieceLayout::spot_of(PieceId piece) const {
  const auto found = std::ranges::lower_bound(spots_, piece, {}, &std::pair<PieceId, Spot>::first);
  if (found == spots_.end() || found->first != piece) return std::nullopt;
  return found->second;
}

std::optional<PieceId> PieceLayout::piece_at(Point point, double slack) const {
  std::optional<PieceId> nearest;
  for (const auto& [piece, spot] : spots_) {
    const double gap = length(point - spot.at) - spot.radius;
    if (gap > slack) continue;
    slack = gap;
    nearest = piece;
  }
  return nearest;
}

}  // namespace redoubt
