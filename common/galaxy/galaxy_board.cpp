// A galaxy as a Board, and back.
#include <algorithm>

#include <fmt/core.h>

#include "common/base/files.hpp"
#include "common/base/random.hpp"
#include "common/galaxy/galaxy.hpp"
#include "common/galaxy/galaxy_flaws.hpp"
#include "common/hex/hex_noise.hpp"
#include "proto/board.pb.h"

namespace redoubt {
namespace {

constexpr int kStarRadius = 5 * kBoardUnitsPerLightYear / 2;
constexpr int kStarCorners = 8;
constexpr int kNebulaCorners = 60;

Spot on_board(StarPoint point) {
  return {point.x * kBoardUnitsPerLightYear, point.y * kBoardUnitsPerLightYear};
}

void add_corner(pb::Ring& ring, Spot corner) {
  ring.add_coordinates(corner.x);
  ring.add_coordinates(corner.y);
}

void add_stars(pb::Board& board, const Galaxy& galaxy) {
  std::array<Spot, kStarCorners> corners;
  for (int corner = 0; corner < kStarCorners; ++corner) {
    corners[corner] = on_ellipse({kStarRadius, kStarRadius}, corner * 360 / kStarCorners);
  }
  board.mutable_places()->Reserve(static_cast<int>(galaxy.stars.size()));
  for (const StarPoint star : galaxy.stars) {
    pb::BoardPlace& place = *board.add_places();
    place.set_name(fmt::format("Star {}", board.places_size()));
    const Spot centre = on_board(star);
    place.mutable_centre()->set_x(centre.x);
    place.mutable_centre()->set_y(centre.y);
    pb::Ring& ring = *place.add_shape()->add_rings();
    ring.mutable_coordinates()->Reserve(2 * kStarCorners);
    for (const Spot corner : corners) add_corner(ring, centre + corner);
  }
}

/// The outline is the circle with waves on it. Every wave is level due east and due west, so those
/// two corners give the circle back.
void add_nebula(pb::Board& board, const Nebula& nebula) {
  const int radius = nebula.radius * kBoardUnitsPerLightYear;
  Random random(static_cast<std::uint64_t>(squared_distance({}, nebula.centre)));
  std::array<int, 6> waves{};
  for (int& height : waves) height = radius * (static_cast<int>(random.below(101)) - 50) / 1000;
  pb::Scenery& scenery = *board.add_scenery();
  scenery.set_kind("nebula");
  pb::Ring& ring = *scenery.add_shape()->add_rings();
  for (int degrees = 0; degrees < 360; degrees += 360 / kNebulaCorners) {
    int reach = radius;
    int crests = 2;
    for (const int height : waves) reach += on_ellipse({0, height}, degrees * crests++).y;
    const Spot corner = on_board(nebula.centre) + on_ellipse({reach, reach}, degrees);
    add_corner(ring, {std::clamp(corner.x, 0, static_cast<int>(board.width())),
                      std::clamp(corner.y, 0, static_cast<int>(board.height()))});
  }
}

[[noreturn]] void reject_galaxy(std::string_view why) {
  throw InputError(fmt::format("The board holds no sound galaxy. {}", why));
}

int in_light_years(std::int64_t board_units) {
  if (board_units % kBoardUnitsPerLightYear != 0) {
    reject_galaxy("It is not laid out in whole light years.");
  }
  return static_cast<int>(board_units / kBoardUnitsPerLightYear);
}

Nebula nebula_of(const pb::Scenery& scenery) {
  if (scenery.kind() != "nebula" || scenery.shape_size() != 1 ||
      scenery.shape(0).rings_size() != 1 ||
      scenery.shape(0).rings(0).coordinates_size() != 2 * kNebulaCorners) {
    reject_galaxy("It has scenery that is not a nebula.");
  }
  const auto& outline = scenery.shape(0).rings(0).coordinates();
  const int east = in_light_years(outline[0]);
  const int west = in_light_years(outline[kNebulaCorners]);
  return {{(east + west) / 2, in_light_years(outline[1])}, (east - west) / 2};
}

}  // namespace

pb::Board board_of(const Galaxy& galaxy) {
  pb::Board board;
  board.set_name(galaxy.name);
  board.set_game(galaxy.game);
  board.set_about(galaxy.about);
  board.set_rules(galaxy.rules);
  board.set_is_space(true);
  const Spot extent = on_board({galaxy.width, galaxy.height});
  board.set_width(static_cast<std::uint32_t>(extent.x));
  board.set_height(static_cast<std::uint32_t>(extent.y));
  add_stars(board, galaxy);
  for (const Nebula& nebula : galaxy.nebulae) add_nebula(board, nebula);
  return board;
}

Galaxy galaxy_of(const pb::Board& board) {
  if (!board.is_space()) reject_galaxy("Its places are not stars.");
  Galaxy galaxy;
  galaxy.name = board.name();
  galaxy.game = board.game();
  galaxy.about = board.about();
  galaxy.rules = board.rules();
  galaxy.width = in_light_years(board.width());
  galaxy.height = in_light_years(board.height());
  galaxy.stars.reserve(static_cast<std::size_t>(board.places_size()));
  for (const pb::BoardPlace& place : board.places()) {
    galaxy.stars.push_back(
        {in_light_years(place.centre().x()), in_light_years(place.centre().y())});
  }
  galaxy.nebulae.reserve(static_cast<std::size_t>(board.scenery_size()));
  for (const pb::Scenery& scenery : board.scenery()) galaxy.nebulae.push_back(nebula_of(scenery));
  if (const auto flaws = flaws_of(galaxy); !flaws.empty()) reject_galaxy(flaws.front().text);
  return galaxy;
}

}  // namespace redoubt
