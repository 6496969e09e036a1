#include "client/ui/painters/star_territory.hpp"

#include <numbers>

namespace redoubt {
namespace {

std::vector<Point> disc_corners(Point centre, double radius) {
  constexpr int kCorners = 28;
  std::vector<Point> corners;
  corners.reserve(kCorners);
  for (int corner = 0; corner < kCorners; ++corner) {
    const double angle = 2 * std::numbers::pi * corner / kCorners;
    corners.push_back(centre + Point{std::cos(angle), std::sin(angle)} * radius);
  }
  return corners;
}

/// The part of a convex polygon that is nearer to `own` than to `other`.
std::vector<Point> nearer_part(std::span<const Point> corners, Point own, Point other) {
  const auto beyond = [&](Point point) { return dot(point - (own + other) * 0.5, other - own); };
  std::vector<Point> kept;
  for (std::size_t index = 0; index < corners.size(); ++index) {
    const Point from = corners[index];
    const Point to = corners[(index + 1) % corners.size()];
    if (beyond(from) <= 0) kept.push_back(from);
    if (beyond(from) * beyond(to) < 0)
      kept.push_back(from + (to - from) * (beyond(from) / (beyond(from) - beyond(to))));
  }
  return kept;
}

}  // namespace

std::vector<Territory> territories_of(const BoardGeometry& geometry, const View& view) {
  const double radius = 0.8 * geometry.stars()->spacing();
  std::vector<Territory> territories;
  for (const PlaceView& place : view.places) {
    if (place.owner == kNobody || !geometry.places().has(place.id)) continue;
    const Point star = geometry.places()[place.id].centre;
    std::vector<Point> corners = disc_corners(star, radius);
    for (const PlaceId near : geometry.places_in(Box::around(star, 2 * radius))) {
      const PlaceView* other = find_entry(view.places, near);
      if (other != nullptr && other != &place && other->owner != kNobody)
        corners = nearer_part(corners, star, geometry.places()[near].centre);
    }
    territories.push_back({place.owner, Box::around(star, radius), std::move(corners)});
  }
  return territories;
}

void paint_territories(const Canvas& canvas, const Legend& legend,
                       std::span<const Territory> territories) {
  // Smoothed edges would show as seams between the stars of one side.
  const ImDrawListFlags flags = canvas.list.Flags;
  canvas.list.Flags &= ~ImDrawListFlags_AntiAliasedFill;
  const Box visible = canvas.camera.visible();
  for (const Territory& territory : territories) {
    if (!territory.box.meets(visible)) continue;
    for (const Point corner : territory.corners) canvas.list.PathLineTo(canvas.at(corner));
    canvas.list.PathFillConvex(faded(legend.colour(territory.owner), 0.17F));
  }
  canvas.list.Flags = flags;
}

}  // namespace redoubt
