#include "common/layout/board_geometry.hpp"

#include <numeric>
#include <utility>

#include "common/board/board_shapes.hpp"
#include "common/geometry/polygons.hpp"
#include "common/geometry/triangles.hpp"
#include "common/layout/border_lines.hpp"
#include "common/layout/place_labels.hpp"
#include "common/layout/tile_window.hpp"

namespace redoubt {
namespace {

/// The side of a square as large as the median place. On a board of a few great places it is
/// less, or their names and pieces would be absurdly large.
double typical_width(std::span<const Shape> shapes, const Box& board) {
  const double most = std::max(board.size().x, board.size().y) / 8;
  std::vector<double> areas;
  for (const Shape& shape : shapes) {
    if (!shape.empty()) areas.push_back(area(shape));
  }
  if (areas.empty()) return most;
  std::ranges::sort(areas);
  // A swarm of islets must not set the size of the names and pieces.
  double to_skip = std::reduce(areas.begin(), areas.end()) / 100;
  std::size_t first = 0;
  while (first + 1 < areas.size() && (to_skip -= areas[first]) > 0) ++first;
  return std::min(std::sqrt(areas[(first + areas.size()) / 2]), most);
}

/// Names can stick out of small places, so each keeps clear of those written before it.
std::vector<Box> names_near(const BoardGeometry& geometry, PlaceId place) {
  std::vector<Box> names;
  for (const PlaceId other : geometry.places_in(geometry.places()[place].box)) {
    if (other < place) names.push_back(geometry.places()[other].name_box);
  }
  return names;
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

BoardGeometry::BoardGeometry(const pb::Board& board)
    : grid_(board.is_space() ? std::nullopt : bare_grid(board)) {
  if (board.is_space()) {
    add_stars(board);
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
  constexpr double kNamesAcross = 5;
  constexpr double kRadiiAcross = 7;
  std::vector<Shape> shapes;
  for (const pb::BoardPlace& place : board.places()) {
    box_.include(bounds(shapes.emplace_back(mended(shape_of(place.shape())))));
  }
  index_ = ShapeIndex(shapes);
  borders_ = border_lines(board, index_);
  const double width = typical_width(shapes, box_);
  name_height_ = width / kNamesAcross;
  piece_radius_ = width / kRadiiAcross;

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
    lay_out_labels(place, source, outline, name_height_, piece_radius_,
                   names_near(*this, PlaceId(id)));
  }
  for (const pb::Scenery& scenery : board.scenery()) {
    scenery_.push_back({scenery.kind() == "water", triangulate(mended(shape_of(scenery.shape())))});
  }
}

PlaceId BoardGeometry::place_at(Point point, double reach) const {
  if (stars_) return stars_->nearest(point, std::max(reach, piece_radius_));
  if (grid_) return grid_->tile_under(point);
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
  for (const std::uint32_t place : index_.near(box)) found.push_back(PlaceId{place});
  return found;
}

}  // namespace redoubt
