#include "client/mapper/formats/triplea.hpp"

#include <fmt/core.h>

#include "client/mapper/formats/triplea_game.hpp"
#include "client/mapper/formats/triplea_polygons.hpp"
#include "common/base/text.hpp"
#include "common/geometry/outline.hpp"
#include "common/geometry/polygons.hpp"

namespace redoubt {
namespace {

using Outlines = std::map<std::string, std::vector<Ring>>;

std::string_view last_name(const MapFile& file) {
  return std::string_view(file.name).substr(file.name.rfind('/') + 1);
}

bool is_polygons(std::string_view name) { return name_key(name) == "polygons.txt"; }

/// The one in the fewest folders, since a map may hold older copies.
const MapFile& polygons_file(const std::vector<MapFile>& files, const std::string& source) {
  const MapFile* found = nullptr;
  const auto depth = [](const MapFile& file) { return std::ranges::count(file.name, '/'); };
  for (const MapFile& file : files) {
    if (is_polygons(last_name(file)) && (found == nullptr || depth(file) < depth(*found)))
      found = &file;
  }
  if (found != nullptr) return *found;
  throw InputError(
      printable(source + ": There is no polygons.txt in it, so it is no TripleA map."));
}

struct TripleaGame {
  const MapFile* file = nullptr;
  ConvertedMap map;
};

/// A game that cannot be read stops the import only if there is no other.
std::vector<TripleaGame> games_in(const std::vector<MapFile>& files, const std::string& source,
                                  Findings& findings) {
  std::vector<TripleaGame> games;
  Findings unread;
  for (const MapFile& file : files) {
    if (is_polygons(last_name(file))) continue;
    unread.attempt([&] {
      if (auto map = read_triplea_game(file)) games.push_back({&file, std::move(*map)});
    });
  }
  if (games.empty()) {
    unread.throw_errors();
    throw InputError(printable(source + ": No XML file in it lists a game's territories."));
  }
  std::ranges::move(unread.errors, std::back_inserter(findings.warnings));
  return games;
}

std::size_t chosen_game(const std::vector<TripleaGame>& games, const NameList& names,
                        std::string_view wanted, const Outlines& outlines,
                        const std::string& source) {
  if (const auto found = names.find(wanted)) return *found;
  if (wanted.empty()) {
    const auto missing = [&](const TripleaGame& game) {
      return std::ranges::count_if(game.map.places, [&](const ConvertedMap::Place& place) {
        return !outlines.contains(std::string(trimmed(place.name)));
      });
    };
    return static_cast<std::size_t>(std::ranges::min_element(games, {}, missing) - games.begin());
  }
  for (std::size_t at = 0; at < games.size(); ++at) {
    const std::string file = name_key(last_name(*games[at].file));
    if (file == name_key(wanted) || file == name_key(wanted) + ".xml") return at;
  }
  throw InputError(printable(fmt::format("{}: {}", source, names.unknown("game", wanted))));
}

/// The outlines were traced pixel by pixel, so their steps are smoothed away.
Shape shape_from(const std::vector<Ring>& rings) {
  constexpr double kStep = 0.9;
  Shape parts;
  for (const Ring& ring : rings) parts.push_back({ring});
  const Shape whole = mended(parts);
  return whole.empty() ? whole : simplified(whole, kStep);
}

/// TripleA's outlines have no holes: it paints land over sea, and a small place over one round it.
void cut_holes(std::vector<ConvertedMap::Place>& places) {
  std::vector<Shape> shapes;
  shapes.reserve(places.size());
  for (const ConvertedMap::Place& place : places) shapes.push_back(place.shape);
  const ShapeIndex index(shapes);
  const auto height = [&](std::uint32_t id) {
    return std::pair(places[id].terrain != "sea", -index.outline(id).area());
  };
  // So that no heap of shapes takes long, each piece is cut out of only a few.
  constexpr int kMostBeneath = 4;
  for (std::uint32_t upper = 0; upper < places.size(); ++upper) {
    for (const Polygon& piece : shapes[upper]) {
      int beneath = 0;
      for (const std::uint32_t lower : index.at(inner_point({piece}))) {
        if (height(lower) >= height(upper) || ++beneath > kMostBeneath) continue;
        if (Shape rest = without(places[lower].shape, {piece}); !rest.empty())
          places[lower].shape = std::move(rest);
      }
    }
  }
}

void add_shapes(ConvertedMap& map, const Outlines& outlines, const MapFile& file,
                Findings& findings) {
  Box drawn;
  for (ConvertedMap::Place& place : map.places) {
    const auto found = outlines.find(std::string(trimmed(place.name)));
    if (found != outlines.end()) place.shape = shape_from(found->second);
    drawn.include(bounds(place.shape));
  }
  if (drawn.size().x <= 0)
    throw InputError(file.where + ": It has no outline for any of the game's territories.");
  constexpr int kBoxesInARow = 30;
  const double side = drawn.size().x / kBoxesInARow;
  int boxes = 0;
  for (ConvertedMap::Place& place : map.places) {
    if (!place.shape.empty()) continue;
    findings.warn(file.where,
                  fmt::format("'{}' has no outline, and is drawn below the map.", place.name));
    const auto [row, column] = std::div(boxes++, kBoxesInARow);
    place.shape = rectangle(Box::around(
        Point{drawn.low.x, drawn.high.y} + Point{column + 0.5, row + 0.6} * side, 0.4 * side));
  }
  cut_holes(map.places);
}

}  // namespace

bool is_triplea_file(std::string_view name) {
  return is_polygons(name) || name_key(name).ends_with(".xml");
}

ConvertedMap read_triplea_map(const std::vector<MapFile>& files, const std::string& source,
                              std::string_view game, Findings& findings) {
  const MapFile& polygons = polygons_file(files, source);
  std::vector<TripleaGame> games = games_in(files, source, findings);
  const Outlines outlines = read_triplea_polygons(polygons.bytes, polygons.where);
  std::vector<std::string> names;
  names.reserve(games.size());
  for (const auto& [file, map] : games)
    names.push_back(printable(name_key(map.name).empty() ? last_name(*file) : map.name));
  const NameList layers(numbered_if_repeated(std::move(names)));
  const std::size_t chosen = chosen_game(games, layers, game, outlines, source);
  ConvertedMap map = std::move(games[chosen].map);
  map.layers = layers.names();
  map.layer = map.layers[chosen];
  add_shapes(map, outlines, polygons, findings);
  return map;
}

}  // namespace redoubt
