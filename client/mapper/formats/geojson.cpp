#include "client/mapper/formats/geojson.hpp"

#include <map>
#include <set>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "client/mapper/formats/projection.hpp"
#include "common/base/text.hpp"
#include "common/board/drawing.hpp"
#include "common/board/svg_scanner.hpp"
#include "common/board/traced_places.hpp"
#include "common/geometry/borders.hpp"
#include "common/geometry/polygons.hpp"

namespace redoubt {
namespace {

using Json = nlohmann::json;

/// Null if the value is not an object that has it.
const Json& member(const Json& value, std::string_view key) {
  static const Json null;
  return value.is_object() && value.contains(key) ? value[key] : null;
}

const Json::array_t& checked_list(const Json& value, std::string_view what) {
  if (!value.is_array()) throw InputError(fmt::format("{} must be a list.", what));
  return value.get_ref<const Json::array_t&>();
}

/// The parser's own check of depth takes time in the square of a list's length.
void refuse_deep_json(std::string_view text) {
  constexpr int kDeepestValue = 64;
  int depth = 0;
  bool is_quoted = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    if (letter == '\\') ++at;
    if (letter == '"') is_quoted = !is_quoted;
    if (!is_quoted && (letter == ']' || letter == '}')) --depth;
    if (!is_quoted && (letter == '[' || letter == '{') && ++depth > kDeepestValue)
      throw InputError(
          fmt::format("Values are nested past the limit of {} levels.", kDeepestValue));
  }
}

Json parsed_json(std::string_view text) try {
  refuse_deep_json(text);
  return Json::parse(text);
} catch (const Json::exception& fault) {
  const std::string_view words = fault.what();
  throw InputError(fmt::format("This is not valid JSON: {}.{}",
                               words.substr(words.find(' ') + 1, 200),
                               is_utf8(text) ? "" : " Save the file as UTF-8."));
}

Polygon polygon_from(const Json& rings) {
  Polygon polygon;
  for (const Json& positions : checked_list(rings, "A polygon")) {
    Ring& ring = polygon.emplace_back();
    for (const Json& position : checked_list(positions, "A ring")) {
      if (!position.is_array() || position.size() < 2 || !position[0].is_number() ||
          !position[1].is_number())
        throw InputError("A position must be a list of two numbers.");
      check_range(ring.emplace_back(Point{position[0].get<double>(), position[1].get<double>()}));
    }
  }
  return polygon;
}

void add_polygons(const Json& geometry, Shape& shape) {
  const Json& type = member(geometry, "type");
  const Json& coordinates = member(geometry, "coordinates");
  if (type == "Polygon") shape.push_back(polygon_from(coordinates));
  if (type == "MultiPolygon") {
    for (const Json& rings : checked_list(coordinates, "'coordinates'"))
      shape.push_back(polygon_from(rings));
  }
  if (type == "GeometryCollection") {
    for (const Json& part : checked_list(member(geometry, "geometries"), "'geometries'"))
      add_polygons(part, shape);
  }
}

std::vector<const Json*> features_of(const Json& document) {
  const Json& type = member(document, "type");
  if (type == "Topology") throw InputError("This is TopoJSON. Export it as GeoJSON.");
  if (type == "Feature") return {&document};
  if (type != "FeatureCollection") throw InputError("This is not a GeoJSON FeatureCollection.");
  std::vector<const Json*> features;
  for (const Json& feature : checked_list(member(document, "features"), "'features'"))
    features.push_back(&feature);
  if (features.size() > kMostPlaces)
    throw InputError(fmt::format("There are {} features; the limit is {} places.", features.size(),
                                 kMostPlaces));
  return features;
}

std::string text_of(const Json& value) {
  if (value.is_string()) return value.get<std::string>();
  return value.is_number() ? value.dump() : "";
}

/// The best first: those that tell most features apart, and of those what is called a name.
std::vector<std::string> naming_properties(const std::vector<const Json*>& features) {
  constexpr std::size_t kMostOffered = 16;
  std::map<std::string, std::set<std::string_view>> values;
  for (const Json* feature : features) {
    const Json& properties = member(*feature, "properties");
    if (!properties.is_object()) continue;
    for (auto each = properties.begin(); each != properties.end(); ++each) {
      if (each->is_string() && is_printable(each.key()))
        values[each.key()].insert(each->get_ref<const std::string&>());
    }
  }
  const auto merit = [&](const std::string& property) {
    const std::string key = name_key(property);
    const auto is_word = [](std::string_view value) {
      return value.find_first_not_of("0123456789") != value.npos;
    };
    const std::set<std::string_view>& different = values.at(property);
    const bool is_name = key.find("name") != key.npos || key.starts_with("nom") || key == "title";
    return std::tuple(2 * different.size() > features.size(), key == "name", is_name,
                      std::ranges::any_of(different, is_word), different.size());
  };
  std::vector<std::pair<decltype(merit("")), std::string>> ranked;
  ranked.reserve(values.size());
  for (const auto& [property, different] : values) ranked.emplace_back(merit(property), property);
  std::ranges::stable_sort(ranked, [](const auto& a, const auto& b) { return a.first > b.first; });
  std::vector<std::string> names;
  for (std::size_t at = 0; at < std::min(ranked.size(), kMostOffered); ++at)
    names.push_back(ranked[at].second);
  return names;
}

bool is_in_degrees(const std::vector<Shape>& shapes) {
  constexpr Point kFarthestDegrees{360.5, 90.5};
  for (const Shape& shape : shapes) {
    for (const Polygon& polygon : shape) {
      for (const Ring& ring : polygon) {
        for (const Point point : ring) {
          if (std::abs(point.x) > kFarthestDegrees.x || std::abs(point.y) > kFarthestDegrees.y)
            return false;
        }
      }
    }
  }
  return true;
}

void name_places(ConvertedMap& map, const std::vector<const Json*>& features,
                 std::string_view wanted) {
  map.layers = naming_properties(features);
  const auto has_it = [&](const Json* feature) {
    return !member(member(*feature, "properties"), wanted).is_null();
  };
  if (!wanted.empty() && std::ranges::none_of(features, has_it))
    throw InputError(NameList(map.layers).unknown("property", wanted));
  map.layer = wanted.empty() && !map.layers.empty() ? map.layers[0] : wanted;
  for (std::size_t id = 0; id < features.size(); ++id) {
    std::string& name = map.places[id].name;
    name = text_of(member(member(*features[id], "properties"), map.layer));
    if (name.empty()) name = text_of(member(*features[id], "id"));
    if (name.empty()) name = fmt::format("Place {}", id + 1);
  }
}

/// However short, an edge that two features have in common is a border.
void link_shared_edges(const std::vector<Shape>& shapes, ConvertedMap& map) {
  using Corner = std::pair<double, double>;
  std::vector<std::pair<std::pair<Corner, Corner>, std::uint32_t>> edges;
  for (std::uint32_t id = 0; id < shapes.size(); ++id) {
    for (const Polygon& polygon : shapes[id]) {
      for (const Ring& ring : polygon) {
        for (Point last = ring.back(); const Point point : ring) {
          const Corner from{last.x, last.y};
          const Corner to{point.x, point.y};
          edges.emplace_back(std::minmax(from, to), id);
          last = point;
        }
      }
    }
  }
  std::ranges::sort(edges);
  const auto link = [&](std::uint32_t from, std::uint32_t to) {
    std::vector<std::uint32_t>& links = map.places[from].neighbours;
    const auto position = std::ranges::lower_bound(links, to);
    if (position == links.end() || *position != to) links.insert(position, to);
  };
  for (std::size_t at = 1; at < edges.size(); ++at) {
    if (edges[at].first != edges[at - 1].first || edges[at].second == edges[at - 1].second)
      continue;
    link(edges[at].second, edges[at - 1].second);
    link(edges[at - 1].second, edges[at].second);
  }
}

ConvertedMap map_from(const Json& document, std::string_view name_property,
                      std::optional<double> tolerance, std::size_t& left_out) {
  const std::vector<const Json*> features = features_of(document);
  std::vector<Shape> shapes;
  for (const Json* feature : features) {
    try {
      add_polygons(member(*feature, "geometry"), shapes.emplace_back());
    } catch (const InputError& fault) {
      throw InputError(fmt::format("Feature {}: {}", shapes.size(), fault.what()));
    }
  }
  const bool is_spherical = is_in_degrees(shapes);
  shapes = is_spherical ? unwrapped(shapes) : with_north_up(std::move(shapes));
  std::vector<Shape> flat = is_spherical ? projected(shapes) : shapes;

  ConvertedMap map;
  std::vector<const Json*> kept;
  std::vector<Shape> bordered;
  std::vector<Box> boxes;
  for (std::size_t at = 0; at < features.size(); ++at) {
    if (area(flat[at]) <= 0) continue;
    kept.push_back(features[at]);
    boxes.push_back(bounds(bordered.emplace_back(std::move(shapes[at]))));
    map.places.push_back({.shape = std::move(flat[at])});
  }
  if (kept.empty()) throw InputError("No feature has a polygon to make a place of.");
  left_out = features.size() - kept.size();
  name_places(map, kept, name_property);
  if (const auto pile = deep_pile(boxes))
    throw InputError(fmt::format("At '{}': {}", map.places[pile->shape].name, pile->refusal));
  if (is_spherical) bordered = with_seam_closed(std::move(bordered));
  Borders borders = find_borders(bordered, tolerance);
  for (std::size_t id = 0; id < kept.size(); ++id)
    map.places[id].neighbours = std::move(borders.neighbours[id]);
  link_shared_edges(bordered, map);
  return map;
}

}  // namespace

ConvertedMap read_geojson(std::string_view text, const std::string& source,
                          std::string_view name_property, std::optional<double> tolerance,
                          Findings& findings) try {
  std::size_t left_out = 0;
  ConvertedMap map = map_from(parsed_json(text), name_property, tolerance, left_out);
  if (left_out > 0)
    findings.warn(source, fmt::format("Features with no area were left out: {}.", left_out));
  return map;
} catch (const InputError& fault) {
  throw InputError(printable(fmt::format("{}: {}", source, fault.what())));
}

}  // namespace redoubt
