#include "client/chart/chart.hpp"

#include <numeric>

#include "client/chart/border_lines.hpp"
#include "client/chart/lettering.hpp"
#include "common/board/board_shapes.hpp"
#include "common/geometry/polygons.hpp"
#include "common/geometry/triangles.hpp"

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
std::vector<Box> names_near(const Chart& chart, PlaceId place) {
  std::vector<Box> names;
  for (const PlaceId other : chart.places_in(chart.places()[place].box)) {
    if (other < place) names.push_back(chart.places()[other].name_box);
  }
  return names;
}

}  // namespace

Chart::Chart(const pb::Board& board)
    : box_{{}, {std::max<double>(board.width(), 1), std::max<double>(board.height(), 1)}} {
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
    letter(place, source, outline, name_height_, piece_radius_, names_near(*this, PlaceId(id)));
  }
  for (const pb::Scenery& scenery : board.scenery()) {
    scenery_.push_back({scenery.kind() == "water", triangulate(mended(shape_of(scenery.shape())))});
  }
}

PlaceId Chart::place_at(Point point) const {
  const auto found = index_.at(point);
  // A place that lies within another could not be picked if the larger one won.
  const auto smallest = std::ranges::min_element(
      found, {}, [&](std::uint32_t place) { return area(places_[PlaceId{place}].shape); });
  return smallest == found.end() ? kNowhere : PlaceId{*smallest};
}

std::vector<PlaceId> Chart::places_in(const Box& box) const {
  std::vector<PlaceId> found;
  for (const std::uint32_t place : index_.near(box)) found.push_back(PlaceId{place});
  return found;
}

}  // namespace redoubt
