#include "common/layout/board_geometry.hpp"

#include <numeric>
#include <utility>

#include "common/base/text.hpp"
#include "common/board/board_shapes.hpp"
#include "common/geometry/polygons.hpp"
#include "common/geometry/triangles.hpp"
#include "common/layout/border_lines.hpp"
#include "common/layout/place_labels.hpp"
#include "common/layout/route_lines.hpp"
#include "common/layout/tile_window.hpp"

namespace redoubt {
namespace {

/// The side of a square as large as the median place. On a board of a few great places it is
/// less, or their names and pieces would be absurdly large.
double typical_width(std::span<const BoardGeometry::Place> places, const Box& board) {
  const double most = std::max(board.size().x, board.size().y) / 8;
  std::vector<double> areas;
  for (const BoardGeometry::Place& place : places) {
    if (!place.shape.empty() && place.ground == BoardGeometry::Ground::kLand)
      areas.push_back(area(place.shape));
  }
  if (areas.empty()) return most;
  std::ranges::sort(areas);
  // A swarm of islets must not set the size of the names and pieces.
  double to_skip = std::reduce(areas.begin(), areas.end()) / 100;
  std::size_t first = 0;
  while (first + 1 < areas.size() && (to_skip -= areas[first]) > 0) ++first;
  return std::min(std::sqrt(areas[(first + areas.size()) / 2]), most);
}

/// Names can stick out of small places, so each keeps clear of those written before it, and of
/// lone pieces.
std::vector<Box> taken_near(const BoardGeometry& geometry, PlaceId place) {
  std::vector<Box> taken;
  for (const PlaceId id : geometry.places_in(geometry.places()[place].box)) {
    const BoardGeometry::Place& other = geometry.places()[id];
    if (id < place) taken.push_back(other.name_box);
    if (geometry.has_lone_pieces()) taken.push_back(Box::around(other.centre, other.lone_radius));
  }
  return taken;
}

BoardGeometry::Ground ground_of_place(const pb::BoardPlace& place) {
  if (place.terrain() == "sea") return BoardGeometry::Ground::kSea;
  return place.terrain() == "impassable" ? BoardGeometry::Ground::kImpassable
                                         : BoardGeometry::Ground::kLand;
}

bool is_whole_globe(const pb::Board& board) {
  const auto divisions = static_cast<int>(board.globe_divisions());
  return divisions >= Globe::kLeastDivisions && divisions <= Globe::kMostDivisions &&
         std::cmp_equal(Globe::tiles_with(divisions), board.places_size());
}

std::optional<HexGrid> bare_grid(const pb::Board& board) {
  const std::uint64_t tiles = std::uint64_t{board.grid().columns()} * board.grid().rows();
  if (tiles == 0 || std::cmp_not_equal(tiles, board.places_size())) return std::nullopt;
  const auto is_bare = [](const pb::BoardPlace& place) {
    return place.terrain().empty() && place.features().empty() && place.region().empty() &&
           place.zone().empty();
  };
  if (!std::ranges::all_of(board.places(), is_bare)) return std::nullopt;
  return HexGrid(static_cast<int>(board.grid().columns()), static_cast<int>(board.grid().rows()));
}

}  // namespace

BoardGeometry::BoardGeometry(const pb::Board& board, bool has_lone_pieces)
    : has_lone_pieces_(has_lone_pieces), grid_(board.is_space() ? std::nullopt : bare_grid(board)) {
  if (board.is_space()) {
    add_stars(board);
  } else if (!grid_ && is_whole_globe(board)) {
    add_globe(board);
  } else {
    grid_ ? add_tiles(*grid_) : add_shapes(board);
  }
}

void BoardGeometry::add_stars(const pb::Board& board) {
  const double spacing = stars_.emplace(board).spacing();
  box_ = {{}, {std::max<double>(board.width(), 1), std::max<double>(board.height(), 1)}};
  name_height_ = piece_radius_ = spacing / 5;
  places_.resize(board.places().size());
  for (const PlaceId star : places_.ids()) {
    Place& place = places_[star];
    place.centre = point_of(board.places(static_cast<int>(index_of(star))).centre());
    place.name_box = place.box = Box::around(place.centre, piece_radius_);
    box_.include(Box::around(place.centre, spacing / 2));
  }
}

void BoardGeometry::add_tiles(const HexGrid& grid) {
  box_ = {{}, grid.extent()};
  name_height_ = HexGrid::kTileWidth / 5.0;
  piece_radius_ = kLoneTileRadius;
  places_.resize(grid.size());
  for (const PlaceId tile : grid.tiles()) {
    Place& place = places_[tile];
    const auto at = grid.corners(tile);
    place.shape.emplace_back().emplace_back(at.begin(), at.end());
    place.triangles = {at[0], at[1], at[2], at[2], at[3], at[4],
                       at[4], at[5], at[0], at[0], at[2], at[4]};
    place.centre = grid.centre(tile);
    place.box = {{at[3].x, at[5].y}, {at[0].x, at[2].y}};
    place.name_box = Box::around(place.centre + Point{0, 48}, 4);
  }
}

void BoardGeometry::add_shapes(const pb::Board& board) {
  box_ = {{}, {std::max<double>(board.width(), 1), std::max<double>(board.height(), 1)}};
  std::vector<Shape> shapes;
  for (const pb::BoardPlace& place : board.places()) {
    box_.include(bounds(shapes.emplace_back(mended(shape_of(place.shape())))));
  }
  index_ = ShapeIndex(shapes);
  for (int id = 0; id < board.places_size(); ++id) {
    const pb::BoardPlace& source = board.places(id);
    const Outline& outline = index_.outline(id);
    Place& place = places_.emplace_back();
    place.shape = std::move(shapes[id]);
    place.triangles = triangulate(place.shape);
    place.centre = point_of(source.centre());
    if (!place.shape.empty() && !outline.contains(place.centre)) {
      place.centre = inner_point(place.shape);
    }
    place.box = outline.box();
    place.box.include(place.centre);
    place.is_zone = !source.zone().empty();
    place.ground = ground_of_place(source);
  }
  const double width = typical_width(places_, box_);
  name_height_ = width / 5;
  piece_radius_ = width / (has_lone_pieces_ ? 4.2 : 7);
  BorderLines lines = border_lines(board, index_);
  borders_ = std::move(lines.borders);
  routes_ = route_lines(board, *this, lines.touching);
  for (const PlaceId id : places_.ids()) size_lone_piece(board, id);
  for (const PlaceId id : places_.ids()) {
    lay_out_labels(places_[id], board.places(static_cast<int>(index_of(id))),
                   index_.outline(index_of(id)), name_height_, piece_radius_,
                   taken_near(*this, id));
  }
  for (const pb::Scenery& scenery : board.scenery()) {
    scenery_.push_back({scenery.kind() == "water", triangulate(mended(shape_of(scenery.shape())))});
  }
}

void BoardGeometry::size_lone_piece(const pb::Board& board, PlaceId place) {
  double radius = piece_radius_;
  for (const std::uint32_t link : board.places(static_cast<int>(index_of(place))).links()) {
    if (places_.has(PlaceId{link}))
      radius = std::min(radius, length(places_[PlaceId{link}].centre - places_[place].centre) / 2);
  }
  places_[place].lone_radius = std::max(radius, piece_radius_ / 4);
}

void BoardGeometry::add_globe(const pb::Board& board) {
  const Globe& globe = globe_.emplace(static_cast<int>(board.globe_divisions()));
  has_lone_pieces_ = true;
  box_ = {{}, kFlatGlobe};
  name_height_ = globe.tile_width() / 5;
  piece_radius_ = globe.tile_width() / 4;
  std::vector<Point> corners;
  std::ranges::transform(globe.corners(), std::back_inserter(corners), flat_point_of);
  for (const PlaceId id : globe.tiles().ids()) {
    const Globe::Tile& tile = globe.tiles()[id];
    const pb::BoardPlace& source = board.places(static_cast<int>(index_of(id)));
    Place& place = places_.emplace_back();
    place.centre = flat_point_of(tile.centre);
    place.name_box = place.box = Box::around(place.centre, globe.tile_width() / 2);
    place.name_lines = {printable(source.name())};
    place.ground = ground_of_place(source);
    place.lone_radius = piece_radius_;
    Ring& ring = place.shape.emplace_back().emplace_back();
    for (std::size_t side = 0; side < tile.corners.size(); ++side) {
      const std::uint32_t from = tile.corners[side];
      const std::uint32_t to = tile.corners[(side + 1) % tile.corners.size()];
      ring.push_back(corners[from]);
      place.triangles.insert(place.triangles.end(), {place.centre, corners[from], corners[to]});
      const PlaceId next = tile.neighbours[side];
      const auto kind = border_between(source, board.places(static_cast<int>(index_of(next))));
      if (id < next && (kind == Border::Kind::kRegion || kind == Border::Kind::kCoast))
        globe_borders_.push_back({kind, from, to});
    }
  }
}

Point BoardGeometry::wrap_between(PlaceId from, PlaceId to) const {
  const std::pair<PlaceId, PlaceId> places = std::minmax(from, to);
  const auto route = std::ranges::lower_bound(routes_, places, {}, &Route::places);
  if (route == routes_.end() || route->places != places) return {};
  return route->wrap * (from < to ? 1 : -1);
}

PlaceId BoardGeometry::place_at(Point point, double reach) const {
  if (stars_) return stars_->nearest(point, std::max(reach, piece_radius_));
  if (grid_) return grid_->tile_under(point);
  if (globe_) return globe_->tile_toward(direction_of(point));
  const auto found = index_.at(point);
  // A place that lies within another could not be picked if the larger one won.
  const auto smallest = std::ranges::min_element(
      found, {}, [&](std::uint32_t place) { return area(places_[PlaceId{place}].shape); });
  return smallest == found.end() ? kNowhere : PlaceId{*smallest};
}

std::vector<PlaceId> BoardGeometry::places_in(const Box& box) const {
  if (stars_) return stars_->stars_in(box);
  std::vector<PlaceId> found;
  if (grid_) {
    const TileBlock block = tiles_meeting(*grid_, box);
    for (int row = block.first_row; row < block.end_row; ++row) {
      const double shift = row % 2 * 0.5;
      for (int column = block.first_column; column < block.end_column; ++column) {
        const double left = (column + shift) * HexGrid::kTileWidth;
        if (left <= box.high.x && left + HexGrid::kTileWidth >= box.low.x)
          found.push_back(grid_->tile_at(column, row));
      }
    }
    return found;
  }
  if (globe_) {
    for (const PlaceId tile : places_.ids()) {
      if (places_[tile].box.meets(box)) found.push_back(tile);
    }
    return found;
  }
  for (const std::uint32_t place : index_.near(box)) found.push_back(PlaceId{place});
  return found;
}

}  // namespace redoubt
