#include "common/layout/place_labels.hpp"

#include "common/base/text.hpp"
#include "common/board/board_shapes.hpp"
#include "common/geometry/label.hpp"
#include "common/geometry/squeeze.hpp"

namespace redoubt {
namespace {

// In name heights.
constexpr double kCharacterWidth = 0.47;
constexpr double kFeatureSize = 1.1;
constexpr double kTerrainSize = 1.4;
constexpr double kLeading = 0.12;
constexpr double kNameMargin = 0.05;
constexpr double kCostOfSecondLine = 1.5;

using NameLines = std::vector<std::string>;

/// The name whole, and then broken at the space or hyphen nearest its middle if it has one.
std::vector<NameLines> ways_to_write(const std::string& name) {
  std::vector<NameLines> ways{{name}};
  std::size_t least = name.size();
  std::size_t cut = 0;
  for (std::size_t after = 2; after < name.size(); ++after) {
    const std::size_t longer = std::max(after - 1, name.size() - after);
    if ((name[after - 1] != ' ' && name[after - 1] != '-') || longer >= least) continue;
    least = longer;
    cut = after;
  }
  if (cut > 0) ways.push_back({std::string(trimmed(name.substr(0, cut))), name.substr(cut)});
  return ways;
}

/// The less room a place has, the farther its name will go to leave it.
RoomToLeave room_for_pieces(const BoardGeometry::Place& place, const Outline& outline,
                            double radius) {
  constexpr double kWorthOfAllInRadii = 12;
  const Box window = Box::around(place.centre, 6 * radius);
  RoomToLeave room{standing_room(outline, obstacles_in(place), radius, window, radius / 2), radius};
  room.worth = kWorthOfAllInRadii * radius / static_cast<double>(room.points.size() + 1);
  return room;
}

void write_name(BoardGeometry::Place& place, const std::string& name, const Outline& outline,
                double height, double piece_radius, std::vector<Box> taken) {
  taken.reserve(taken.size() + place.marks.size());
  for (const BoardGeometry::Mark& mark : place.marks)
    taken.push_back(Box::around(mark.at, mark.size / 2));
  const RoomToLeave room = room_for_pieces(place, outline, piece_radius);
  const Point margin = Point{kNameMargin, 0} * height;
  double least = Box::kFar;
  for (NameLines& lines : ways_to_write(printable(name))) {
    const auto characters = std::max(display_width(lines.front()), display_width(lines.back()));
    const auto rows = static_cast<double>(lines.size());
    const Point size = Point{kCharacterWidth * static_cast<double>(characters), rows} * height;
    const LabelSite site = site_label(outline, place.centre, size + margin * 2, taken, room);
    const double cost = site.cost + (rows - 1) * kCostOfSecondLine * height;
    if (!place.name_lines.empty() && cost >= least) continue;
    least = cost;
    place.name_lines = std::move(lines);
    place.name_box = {site.box.low + margin, site.box.high - margin};
  }
}

/// Each mark goes as far from the others as it can, so that together they span the place.
void scatter_terrain(BoardGeometry::Place& place, const std::string& key, const Outline& outline,
                     double size) {
  constexpr std::size_t kMostMarks = 5;
  Obstacles printed = obstacles_in(place);
  printed.boxes = {place.name_box};
  const Packing room = pack_discs(outline, printed, size * 0.55, place.centre, size * 6);
  const auto free = std::span(room.centres).first(room.clear);
  Obstacles scattered;
  const auto loneliness = [&](Point at) { return scattered.clearance(at, Box::kFar); };
  while (scattered.discs.size() < std::min(kMostMarks, (free.size() + 2) / 2) && !free.empty()) {
    const Point at = *std::ranges::max_element(free, {}, loneliness);
    scattered.discs.push_back({at, 0});
    place.marks.push_back({key, true, at, size});
  }
}

}  // namespace

void lay_out_labels(BoardGeometry::Place& place, const pb::BoardPlace& source,
                    const Outline& outline, double name_height, double piece_radius,
                    std::vector<Box> taken) {
  for (const pb::Feature& feature : source.features()) {
    place.marks.push_back({feature.kind(), false, point_of(feature.at()),
                           kFeatureSize * name_height, !feature.name().empty()});
  }
  write_name(place, source.name(), outline, name_height, piece_radius, std::move(taken));
  if (source.terrain().empty() || place.ground != BoardGeometry::Ground::kLand) return;
  // A cramped place still has to show its terrain.
  for (const double scale : {1.0, 0.75, 0.5}) {
    scatter_terrain(place, source.terrain(), outline, kTerrainSize * name_height * scale);
    if (!place.marks.empty() && place.marks.back().is_terrain) return;
  }
}

Obstacles obstacles_in(const BoardGeometry::Place& place) {
  Obstacles obstacles;
  if (const auto [low, high] = place.name_box; low.x < high.x) {
    // The space above and below the letters is no part of the name.
    const Point leading{0,
                        kLeading * (high.y - low.y) / static_cast<double>(place.name_lines.size())};
    obstacles.boxes.push_back({low + leading, high - leading});
  }
  for (const BoardGeometry::Mark& mark : place.marks) {
    if (!mark.is_terrain) obstacles.discs.push_back({mark.at, mark.size / 2});
  }
  return obstacles;
}

}  // namespace redoubt
