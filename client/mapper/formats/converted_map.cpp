#include "client/mapper/formats/converted_map.hpp"

#include <fmt/format.h>

#include "common/base/text.hpp"
#include "common/board/board_sheet.hpp"
#include "common/board/svg_writing.hpp"
#include "common/geometry/polygons.hpp"

namespace redoubt {
namespace {

/// In board units, without the corners and islets that are smaller than `detail`.
Shape drawn_shape(const Shape& shape, const Affine& placing, double detail) {
  const double tolerance = detail / placing.a;
  const double largest = area(
      *std::ranges::max_element(shape, {}, [](const Polygon& polygon) { return area(polygon); }));
  Shape kept = shape;
  std::erase_if(kept, [&](const Polygon& polygon) {
    return area(polygon) < std::min(largest, 25 * tolerance * tolerance);
  });
  kept = on_whole_numbers(simplified(kept, tolerance), placing);
  constexpr double kLeastArea = 16;
  return area(kept) < kLeastArea ? smallest_shape(placing(inner_point(shape))) : kept;
}

const char* fill_of(std::string_view terrain) {
  if (terrain == "sea") return kPictureSea;
  return terrain.empty() ? "#f3eee2" : "#b9bcb4";
}

}  // namespace

std::vector<std::string> board_names(const ConvertedMap& map) {
  std::vector<std::string> names;
  names.reserve(map.places.size());
  for (const ConvertedMap::Place& place : map.places) {
    const std::string name = printable(trimmed(place.name));
    names.push_back(name_key(name).empty() ? fmt::format("Place {}", names.size() + 1) : name);
  }
  return numbered_if_repeated(std::move(names));
}

std::string drawing_of(const ConvertedMap& map) {
  Box drawn;
  for (const ConvertedMap::Place& place : map.places) drawn.include(bounds(place.shape));
  pb::Board frame;
  const Affine placing = frame_board(frame, drawn);
  constexpr double kDetailsAcrossAPlace = 250;
  const double usual_area =
      1.0 * frame.width() * frame.height() / static_cast<double>(map.places.size());
  const double detail = std::clamp(std::sqrt(usual_area) / kDetailsAcrossAPlace, 0.5, 4.0);

  pugi::xml_document xml;
  const auto svg = add_element(xml.root(), "svg", {{"xmlns", "http://www.w3.org/2000/svg"}});
  const auto layer = add_element(
      svg, "g",
      {{"id", "Places"}, {"fill-rule", "evenodd"}, {"stroke", kPictureInk}, {"stroke-width", "8"}});
  const std::vector<std::string> names = board_names(map);
  for (std::size_t id = 0; id < names.size(); ++id) {
    PolygonMessages shape;
    store(drawn_shape(map.places[id].shape, placing, detail), shape);
    add_element(
        layer, "path",
        {{"name", names[id]}, {"fill", fill_of(map.places[id].terrain)}, {"d", path_round(shape)}});
  }
  return end_picture(xml, frame, frame.height());
}

std::string sheet_of(const ConvertedMap& map, const BoardNeeds& needs) {
  const std::vector<std::string> names = board_names(map);
  std::string text = fmt::format(
      "# Importing the map again replaces this file, and sets the earlier one aside.\n"
      "name = {}\ngame = {}\n\n[layers]\nplaces = [\"Places\"]\n\n[terrain]\n",
      quoted_line(map.name), quoted_line(needs.game));
  for (const std::string& terrain : needs.terrains.names()) {
    std::vector<std::string> listed;
    for (std::size_t id = 0; id < names.size(); ++id) {
      if (map.places[id].terrain == terrain) listed.push_back(names[id]);
    }
    if (!listed.empty())
      text += fmt::format("{} = [\n{}\n]\n", quoted_line(terrain), wrapped_list(listed, " "));
  }
  text += "\n# Each link is listed once, and runs both ways.\n[neighbours]\n";
  for (std::size_t id = 0; id < names.size(); ++id) {
    std::vector<std::string> later;
    for (const std::uint32_t next : map.places[id].neighbours) {
      if (next > id) later.push_back(quoted_line(names[next]));
    }
    if (!later.empty())
      text += fmt::format("{} = [{}]\n", quoted_line(names[id]), fmt::join(later, ", "));
  }
  return text;
}

}  // namespace redoubt
