// A View of a board in space that is far busier than a match leaves one.
#pragma once

#include <fmt/core.h>

#include "common/layout/board_geometry.hpp"
#include "common/view/view.hpp"

namespace redoubt {

/// Three stars in four are explored, and one in six is owned. Every fourth colony is the first
/// seat's and gives range; each has a fleet, and half of those are under way.
inline View settled_galaxy(const BoardGeometry& geometry, std::uint32_t seats) {
  const double spacing = geometry.stars()->spacing();
  View view;
  for (const PlaceId star : geometry.places().ids()) {
    const std::uint32_t number = index_of(star);
    if (number % 4 == 3) continue;
    PlaceView& place = view.places.emplace_back(PlaceView{star});
    place.traits.push_back({"name", 0, fmt::format("Sol {}", number)});
    if (number % 6 != 0) continue;
    place.owner = Seat(number % 24 == 0 ? 0 : number / 6 % seats);
    if (place.owner == Seat{0}) place.traits.push_back({"range", std::llround(3 * spacing)});
    Traits traits({{"badge", number % 30 + 1}});
    const Point ahead = geometry.places()[star].centre + Point{2, 1} * spacing;
    if (const PlaceId goal = geometry.place_at(ahead, spacing);
        number % 12 == 0 && goal != kNowhere) {
      traits.push_back({"along", 400});
      traits.push_back({"waypoint", index_of(goal)});
    }
    view.pieces.push_back(
        {PieceId(number), KindId(number / 6 % 3), place.owner, star, 0, std::move(traits)});
  }
  return view;
}

}  // namespace redoubt
