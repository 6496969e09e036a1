#include "client/mapper/import_command.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "client/mapper/board_files.hpp"
#include "client/mapper/formats/geojson.hpp"
#include "client/mapper/formats/triplea.hpp"
#include "client/mapper/starter_sheet.hpp"
#include "common/base/text.hpp"
#include "common/board/board_sheet.hpp"
#include "common/board/galaxy_sheet.hpp"
#include "common/board/globe_sheet.hpp"
#include "common/board/hex_sheet.hpp"
#include "common/board/layers.hpp"
#include "common/cli/command_line.hpp"

namespace redoubt {
namespace {

namespace fs = std::filesystem;

/// A sheet is its maker's own, so a flag that disagrees with it neither changes nor overrules it.
Tracing tracing_from_sheet(const MapRequest& request, const fs::path& toml) {
  Findings findings;
  const auto table = TomlTable::parse(read_file(toml), toml.string());
  for (const auto& [is_one, kind] : {std::pair(is_hex_sheet(table), "hex board"),
                                     {is_galaxy_sheet(table), "galaxy"},
                                     {is_globe_sheet(table), "globe"}}) {
    if (is_one)
      throw InputError(fmt::format("{} is a {}. Choose another name.", toml.string(), kind));
  }
  const BoardSheet sheet = read_board_sheet(table, toml, findings);
  const auto disagree = [&](std::string_view flag, std::string_view key) {
    findings.error(toml.string(), fmt::format("{} differs from this file, which is kept. Set {} "
                                              "there instead.",
                                              flag, key));
  };
  const auto key = [](const std::string& name) { return name_key(name); };
  if (!request.layers.empty() &&
      !std::ranges::equal(request.layers, sheet.place_layers.names, {}, key, key)) {
    disagree("--layer", "'places' under [layers]");
  }
  if (request.tolerance && request.tolerance != sheet.tolerance) {
    disagree("--tolerance", "'tolerance'");
  }
  if (!request.game.empty() && key(request.game) != key(sheet.game)) disagree("--game", "'game'");
  findings.throw_errors();
  return sheet.tracing();
}

/// The board's copy may have been edited since it was made, so each older one is set aside.
void renew_drawing(const fs::path& svg, std::string_view bytes, std::ostream& log) {
  if (fs::exists(svg)) {
    if (read_file(svg) == bytes) return;
    log << fmt::format("The earlier drawing is kept as {}.\n", set_aside(svg).string());
  }
  replace_file(svg, bytes);
}

void print_as_json(const ConvertedMap& map, double tolerance, const Findings& findings,
                   std::ostream& out) {
  auto places = nlohmann::json::array();
  for (const ConvertedMap::Place& place : map.places) {
    places.push_back({{"id", places.size()},
                      {"name", place.name},
                      {"area", area(place.shape)},
                      {"neighbours", place.neighbours}});
    if (!place.terrain.empty()) places.back()["terrain"] = place.terrain;
  }
  print_json({{"places", std::move(places)},
              {"tolerance", tolerance},
              {"warnings", findings.warnings},
              {"layers", map.layers},
              {"layer", map.layer}},
             out);
}

std::size_t links_in(const ConvertedMap& map) {
  std::size_t ends = 0;
  for (const ConvertedMap::Place& place : map.places) ends += place.neighbours.size();
  return ends / 2;
}

ConvertedMap map_of(const TracedPlaces& traced) {
  ConvertedMap map;
  for (std::size_t id = 0; id < traced.names.size(); ++id) {
    map.places.push_back({traced.names[id], traced.shapes[id]});
    if (id < traced.borders.neighbours.size())
      map.places.back().neighbours = traced.borders.neighbours[id];
  }
  return map;
}

TracedPlaces traced_with_warnings(const Drawing& drawing, const Tracing& tracing,
                                  Findings& findings) {
  for (const std::string& layer : tracing.layers) {
    if (!drawing.has_layer(layer)) throw InputError(missing_layer(drawing, layer));
  }
  TracedPlaces traced;
  findings.attempt([&] { traced = trace_places(drawing, tracing, findings); });
  // Names can be put right afterwards, so here they only warn.
  Findings naming;
  distinct_names(traced, naming);
  for (auto* lines : {&naming.errors, &naming.warnings})
    std::ranges::move(*lines, std::back_inserter(findings.warnings));
  return traced;
}

/// For an import that looks wrong.
void suggest_layers(const Drawing& drawing, const Tracing& tracing, std::ostream& log) {
  const LayerChoices choices = layer_choices(drawing);
  if (!tracing.layers.empty()) {
    if (!choices.likely.empty() && !NameList(tracing.layers).find(choices.likely))
      log << "That may be the wrong layer of the drawing." << choices.in_words() << '\n';
    return;
  }
  log << "Every visible shape was taken for a place. If some are not, choose layers with --layer, "
         "or list them under 'leave_out' in the sheet."
      << choices.in_words() << '\n';
}

bool import_drawing(const MapRequest& request, std::ostream& out, std::ostream& log) {
  const fs::path toml = board_path(request.board, ".toml");
  const bool renewing = fs::exists(toml);
  Tracing tracing = renewing ? tracing_from_sheet(request, toml)
                             : Tracing{.layers = request.layers, .tolerance = request.tolerance};
  const BoardNeeds needs =
      request.game.empty() ? BoardNeeds{} : load_drawing_needs(request.game, toml, "--game");

  Findings findings;
  const std::string bytes = read_file(request.source);
  const Drawing drawing(bytes, request.source, findings);
  if (request.guesses_layer && !renewing && tracing.layers.empty()) {
    if (const LayerChoices choices = layer_choices(drawing); choices.beats_whole_drawing)
      tracing.layers = {choices.likely};
  }
  const TracedPlaces traced = traced_with_warnings(drawing, tracing, findings);
  if (!renewing) {
    for (const ShapePair& pair : traced.borders.doubtful) warn_of_doubt(traced, pair, findings);
  }
  print_findings(findings, log);
  ConvertedMap map = map_of(traced);
  if (!request.json && (!findings.warnings.empty() || links_in(map) == 0))
    suggest_layers(drawing, tracing, log);
  if (!findings.errors.empty()) return false;

  renew_drawing(board_path(request.board, ".svg"), bytes, log);
  if (!renewing)
    replace_file(toml, starter_sheet(toml.stem().string(), needs, tracing, traced.names));
  if (request.json) {
    map.layers = drawing.layer_names();
    if (tracing.layers.size() == 1) map.layer = tracing.layers[0];
    print_as_json(map, traced.borders.tolerance, findings, out);
    return true;
  }
  out << fmt::format("Places: {}. Borders: {}, with gaps of up to {:.3g}. {} {}.\n",
                     traced.names.size(), links_in(map), traced.borders.tolerance,
                     renewing ? "Kept" : "Wrote", toml.string());
  if (!renewing) out << "`redoubt-map check` says what it still needs.\n";
  return true;
}

/// Nothing for what can only be a drawing.
std::optional<ConvertedMap> converted(const MapRequest& request, Findings& findings) {
  fs::path source = request.source;
  const std::string ending = name_key(source.extension().string());
  if (name_key(source.filename().string()) == "polygons.txt")
    source = fs::absolute(source).parent_path();
  std::error_code absent;
  const bool is_triplea = ending == ".zip" || fs::is_directory(source, absent);
  if (!is_triplea && ending != ".geojson" && ending != ".json") return std::nullopt;
  if (request.layers.size() > 1) throw UsageError("Only an SVG drawing can have several --layer.");
  const std::string layer = request.layers.empty() ? "" : request.layers[0];
  if (!is_triplea)
    return read_geojson(read_file(source), request.source, layer, request.tolerance, findings);
  if (request.tolerance)
    throw UsageError("A TripleA map lists its links, so it takes no --tolerance.");
  return read_triplea_map(read_map_files(source, is_triplea_file), source.string(), layer,
                          findings);
}

}  // namespace

bool import_map(const MapRequest& request, std::ostream& out, std::ostream& log) {
  const fs::path toml = board_path(request.board, ".toml");
  Findings findings;
  std::optional<ConvertedMap> map = converted(request, findings);
  if (!map) return import_drawing(request, out, log);
  const BoardNeeds needs = request.game.empty() ? load_any_board_needs("", toml, "--game")
                                                : load_drawing_needs(request.game, toml, "--game");
  if (map->name.empty()) map->name = toml.stem().string();
  print_findings(findings, log);
  renew_drawing(board_path(request.board, ".svg"), drawing_of(*map), log);
  write_generated_sheet(toml, sheet_of(*map, needs), log);
  if (request.json) {
    const std::vector<std::string> names = board_names(*map);
    for (std::size_t id = 0; id < names.size(); ++id) map->places[id].name = names[id];
    print_as_json(*map, request.tolerance.value_or(0), findings, out);
    return true;
  }
  out << fmt::format("Places: {}. Links: {}. Wrote {}.\n", map->places.size(), links_in(*map),
                     toml.string());
  if (map->layers.size() > 1) {
    out << fmt::format("It is made from '{}'. --layer chooses from: '{}'.\n", printable(map->layer),
                       fmt::join(map->layers, "', '"));
  }
  return true;
}

}  // namespace redoubt
