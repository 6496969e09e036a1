#include "common/layout/piece_layout.hpp"

#include "common/layout/space_stacks.hpp"
#include "common/layout/tile_spots.hpp"

namespace redoubt {

PieceLayout::PieceLayout(const BoardGeometry& geometry, std::vector<KindId> structures)
    : geometry_(&geometry), radius_(geometry.piece_radius()), structures_(std::move(structures)) {}

void PieceLayout::arrange(std::span<const PieceView> pieces) {
  std::vector<const PieceView*> standing;
  for (const PieceView& piece : pieces) {
    if (geometry_->places().has(piece.place)) standing.push_back(&piece);
  }
  std::ranges::sort(standing, {}, [](const PieceView* p) { return std::pair(p->place, p->id); });

  spots_.clear();
  first_of_stack_.clear();
  if (geometry_->stars()) {
    for (const SpaceStack& stack : stacks_in_space(*geometry_, standing, radius_, structures_,
                                                   apart_.value_or(std::vector<PieceId>()))) {
      for (const PieceId piece : stack.pieces) {
        spots_.emplace_back(piece, PieceSpot{stack.at, stack.radius});
        if (piece != stack.pieces[0]) first_of_stack_[piece] = stack.pieces[0];
      }
    }
  } else if (geometry_->has_lone_pieces() && !geometry_->grid()) {
    for (const PieceView* piece : standing) {
      const BoardGeometry::Place& place = geometry_->places()[piece->place];
      spots_.emplace_back(piece->id, PieceSpot{place.centre, place.lone_radius});
    }
  } else {
    geometry_->grid() ? arrange_on_tiles(standing) : arrange_in_shapes(standing);
  }
  stacks_.clear();
  for (const auto& [each, first] : first_of_stack_)
    stacks_.try_emplace(first, 1, first).first->second.push_back(each);
  std::ranges::sort(spots_, {}, &std::pair<PieceId, PieceSpot>::first);
  from_top_ = spots_;
  std::ranges::sort(from_top_, {}, [](const auto& each) { return each.second.at.y; });
}

void PieceLayout::arrange_on_tiles(std::span<const PieceView*> standing) {
  for (auto first = standing.begin(); first != standing.end();) {
    const PlaceId tile = (*first)->place;
    const auto end = std::find_if(first, standing.end(),
                                  [&](const PieceView* piece) { return piece->place != tile; });
    std::stable_partition(first, end, [&](const PieceView* piece) {
      return std::ranges::count(structures_, piece->kind) > 0;
    });
    for (const auto& [at, radius] : tile_spots(static_cast<std::size_t>(end - first)))
      spots_.emplace_back((*first++)->id, PieceSpot{geometry_->places()[tile].centre + at, radius});
  }
}

void PieceLayout::arrange_in_shapes(std::span<const PieceView* const> standing) {
  for (const PieceView* piece : standing)
    places_.try_emplace(piece->place, geometry_->places()[piece->place], geometry_->piece_radius());
  auto next = standing.begin();
  for (auto& [place, layout] : places_) {
    const auto first = next;
    while (next != standing.end() && (*next)->place == place) ++next;
    arrange_in(layout, {first, next});
  }
}

void PieceLayout::arrange_in(PlaceLayout& layout, std::span<const PieceView* const> pieces) {
  // A stack keeps its spot while pieces come and go, so its id is made from what they share.
  std::map<PieceId, std::vector<const PieceView*>> stacks;
  for (const PieceView* piece : pieces) {
    auto id = index_of(piece->id);
    if (apart_) {
      id = (index_of(piece->kind) << 8U | index_of(piece->owner)) << 8U |
           (std::ranges::binary_search(*apart_, piece->id) ? 1U : 0U);
      const auto differs = [&](const auto& stack) {
        return stack != stacks.end() &&
               (stack->second[0]->traits != piece->traits ||
                stack->second[0]->kind != piece->kind || stack->second[0]->owner != piece->owner);
      };
      while (differs(stacks.find(PieceId{id}))) id += 2;
    }
    auto& stack = stacks[PieceId{id}];
    if (stack.empty() || stack.back()->id != piece->id) stack.push_back(piece);
  }
  std::vector<PlaceLayout::Member> members;
  members.reserve(stacks.size());
  for (const auto& [id, stack] : stacks) members.push_back({id, stack[0]->owner, stack[0]->kind});
  layout.become(std::move(members));
  for (const auto& member : layout.members()) {
    const auto& stack = stacks.at(member.id);
    for (const PieceView* piece : stack) {
      spots_.emplace_back(piece->id, PieceSpot{member.at, layout.radius()});
      if (piece != stack[0]) first_of_stack_[piece->id] = stack[0]->id;
    }
  }
}

PieceId PieceLayout::first_of_stack(PieceId piece) const {
  const auto found = first_of_stack_.find(piece);
  return found == first_of_stack_.end() ? piece : found->second;
}

std::vector<PieceId> PieceLayout::stack_of(PieceId piece) const {
  const auto found = stacks_.find(first_of_stack(piece));
  return found == stacks_.end() ? std::vector{piece} : found->second;
}

std::vector<PieceId> PieceLayout::pieces_in(const Box& box) const {
  const double reach = radius_;
  const auto height = [](const auto& each) { return each.second.at.y; };
  std::vector<PieceId> found;
  for (auto each = std::ranges::lower_bound(from_top_, box.low.y - reach, {}, height);
       each != from_top_.end() && height(*each) <= box.high.y + reach; ++each) {
    if (Box::around(each->second.at, each->second.radius).meets(box)) found.push_back(each->first);
  }
  std::ranges::sort(found);
  return found;
}

std::optional<PieceSpot> PieceLayout::spot_of(PieceId piece) const {
  const auto found =
      std::ranges::lower_bound(spots_, piece, {}, &std::pair<PieceId, PieceSpot>::first);
  if (found == spots_.end() || found->first != piece) return std::nullopt;
  return found->second;
}

std::optional<PieceId> PieceLayout::piece_at(Point point, double slack) const {
  std::optional<PieceId> nearest;
  for (const PieceId piece : pieces_in(Box::around(point, slack))) {
    const PieceSpot spot = spot_of(piece).value();
    const double gap = length(point - spot.at) - spot.radius;
    if (gap > slack) continue;
    slack = gap;
    nearest = first_of_stack(piece);
  }
  return nearest;
}

}  // namespace redoubt
