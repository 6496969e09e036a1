#include "common/layout/space_stacks.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>

#include "common/view/counted_pieces.hpp"

namespace redoubt {
namespace {

/// At least `clear` from both stars, if there is room. Nothing for a piece that is at a star.
std::optional<Point> point_in_flight(const BoardGeometry& geometry, const PieceView& piece,
                                     double clear) {
  const Trait* along = piece.traits.find("along");
  const Trait* waypoint = piece.traits.find("waypoint");
  if (along == nullptr || along->number <= 0 || waypoint == nullptr ||
      !geometry.places().has(static_cast<PlaceId>(waypoint->number)))
    return std::nullopt;
  const Point from = geometry.places()[piece.place].centre;
  const Point goal = geometry.places()[static_cast<PlaceId>(waypoint->number)].centre;
  const double least = std::min(0.5, clear / length(goal - from));
  return from +
         (goal - from) * std::clamp(static_cast<double>(along->number) / 1000, least, 1 - least);
}

/// A stack's share of the full radius, when so many pieces are in flight.
double share_in_flight(std::int64_t badges, int flying) {
  constexpr double kFewFlying = 8;
  constexpr double kFullBadge = 32;
  const double least = std::clamp(std::sqrt(kFewFlying / flying), 0.36, 1.0);
  return std::lerp(least, 1, std::clamp(std::log2(badges) / std::log2(kFullBadge), 0.0, 1.0));
}

struct StackKey {
  bool is_structure;
  Seat owner;
  bool is_apart;
  auto operator<=>(const StackKey&) const = default;
};

struct Gathered {
  std::vector<PieceId> pieces;
  std::int64_t badges = 0;
  bool is_in_flight = false;
};

}  // namespace

std::vector<SpaceStack> stacks_in_space(const BoardGeometry& geometry,
                                        std::vector<const PieceView*> pieces, double radius,
                                        std::span<const KindId> structures,
                                        std::span<const PieceId> apart) {
  constexpr int kAbreast = 3;
  constexpr double kApart = 2.35;
  std::ranges::stable_sort(pieces, std::greater(), [](const PieceView* piece) {
    return std::pair(piece->kind, count_of(*piece));
  });
  std::map<std::pair<double, double>, std::map<StackKey, Gathered>> by_point;
  int flying = 0;
  for (const PieceView* piece : pieces) {
    const auto in_flight = point_in_flight(geometry, *piece, 1.6 * radius);
    const Point at = in_flight.value_or(geometry.places()[piece->place].centre +
                                        Point{kStarRing + 1.3, -1.2} * radius);
    Gathered& stack =
        by_point[{at.x, at.y}][{std::ranges::count(structures, piece->kind) > 0, piece->owner,
                                std::ranges::binary_search(apart, piece->id)}];
    stack.pieces.push_back(piece->id);
    stack.badges += count_of(*piece);
    stack.is_in_flight = in_flight.has_value();
    flying += in_flight ? 1 : 0;
  }
  std::vector<SpaceStack> stacks;
  for (auto& [at, here] : by_point) {
    for (int number = 0; auto& [key, stack] : here) {
      // Rows grow upward, away from the star's name.
      const auto [row, column] = std::div(number++, kAbreast);
      stacks.push_back({Point{at.first, at.second} + Point{kApart * column, -kApart * row} * radius,
                        radius * (stack.is_in_flight ? share_in_flight(stack.badges, flying) : 1),
                        std::move(stack.pieces)});
    }
  }
  return stacks;
}

}  // namespace redoubt
