#include "client/mapper/commands.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "client/mapper/board_files.hpp"
#include "client/mapper/galaxy_picture.hpp"
#include "client/mapper/hex_picture.hpp"
#include "client/mapper/picture.hpp"
#include "client/mapper/rules_check.hpp"
#include "client/mapper/starter_sheet.hpp"
#include "common/base/text.hpp"
#include "common/board/board_file.hpp"
#include "common/board/board_needs.hpp"
#include "common/board/board_sheet.hpp"
#include "common/board/galaxy_sheet.hpp"
#include "common/board/hex_sheet.hpp"

namespace redoubt {
namespace {

namespace fs = std::filesystem;

void print_findings(const Findings& findings, std::ostream& out) {
  for (const std::string& error : findings.errors) out << "error: " << error << '\n';
  for (const std::string& warning : findings.warnings) out << "warning: " << warning << '\n';
}

/// A sheet is its maker's own, so a flag that disagrees with it neither changes nor overrules it.
Tracing tracing_from_sheet(const MapRequest& request, const fs::path& toml) {
  Findings findings;
  const auto table = TomlTable::parse(read_file(toml), toml.string());
  if (is_hex_sheet(table) || is_galaxy_sheet(table)) {
    throw InputError(fmt::format("{} is a {}. Choose another name.", toml.string(),
                                 is_hex_sheet(table) ? "hex board" : "galaxy"));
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

nlohmann::json import_result(const TracedPlaces& traced, const Findings& findings) {
  auto places = nlohmann::json::array();
  for (std::size_t id = 0; id < traced.names.size(); ++id) {
    places.push_back({{"id", id},
                      {"name", traced.names[id]},
                      {"area", area(traced.shapes[id])},
                      {"neighbours", traced.borders.neighbours[id]}});
  }
  return {{"places", std::move(places)},
          {"tolerance", traced.borders.tolerance},
          {"warnings", findings.warnings}};
}

std::string picture_of(const pb::Board& board, const fs::path& toml) {
  if (board.is_space()) return galaxy_picture(board);
  if (!board.has_grid()) return board_picture(board);
  return hex_picture(board, load_hex_needs(board.game(), toml, toml.string()));
}

}  // namespace

void print_json(const nlohmann::json& result, std::ostream& out) {
  out << result.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) << '\n';
}

bool import_drawing(const MapRequest& request, std::ostream& out, std::ostream& log) {
  const fs::path toml = board_path(request.board, ".toml");
  const bool renewing = fs::exists(toml);
  const Tracing tracing = renewing
                              ? tracing_from_sheet(request, toml)
                              : Tracing{.layers = request.layers, .tolerance = request.tolerance};
  const BoardNeeds needs =
      request.game.empty() ? BoardNeeds{} : load_drawing_needs(request.game, toml, "--game");

  Findings findings;
  const std::string bytes = read_file(request.drawing);
  const Drawing drawing(bytes, request.drawing, findings);
  for (const std::string& layer : tracing.layers) {
    if (const auto lack = drawing.lacks_layer(layer)) throw InputError(*lack);
  }
  TracedPlaces traced;
  findings.attempt([&] { traced = trace_places(drawing, tracing, findings); });
  // Names can be put right afterwards, so here they only warn.
  Findings naming;
  check_names(traced, naming);
  std::ranges::move(naming.errors, std::back_inserter(findings.warnings));
  print_findings(findings, log);
  if (!findings.warnings.empty() && tracing.layers.empty() && !request.json)
    log << "Every visible shape was taken for a place. If some are not, choose layers with "
           "--layer.\n";
  if (!findings.errors.empty()) return false;

  renew_drawing(board_path(request.board, ".svg"), bytes, log);
  if (!renewing)
    replace_file(toml, starter_sheet(toml.stem().string(), needs, tracing, traced.names));
  if (request.json) {
    print_json(import_result(traced, findings), out);
    return true;
  }
  std::size_t ends = 0;
  for (const auto& neighbours : traced.borders.neighbours) ends += neighbours.size();
  out << fmt::format("Places: {}. Borders: {}, with gaps of up to {:.3g}. {} {}.\n",
                     traced.names.size(), ends / 2, traced.borders.tolerance,
                     renewing ? "Kept" : "Wrote", toml.string());
  if (!renewing) out << "`redoubt-map check` says what it still needs.\n";
  return true;
}

bool check_board(const MapRequest& request, std::ostream& out) {
  Findings findings;
  const pb::Board board = inspect_board(board_path(request.board, ".toml"), findings);
  const bool is_playable = findings.errors.empty() && !board.game().empty();
  const bool lacks_server =
      is_playable && !check_rules(board_path(request.board, ".toml"), findings);
  if (request.json) {
    print_json({{"place_count", board.places_size()},
                {"errors", findings.errors},
                {"warnings", findings.warnings}},
               out);
  } else {
    print_findings(findings, out);
    if (board.game().empty() && !board.places().empty()) {
      out << "No game is set, so no game's needs were checked.\n";
    }
    if (lacks_server) out << "redoubt-server did not answer, so [rules] was not checked.\n";
    out << fmt::format("Places: {}. Errors: {}. Warnings: {}.\n", board.places_size(),
                       findings.errors.size(), findings.warnings.size());
  }
  return findings.errors.empty() && findings.warnings.empty();
}

bool render_board(const MapRequest& request, std::ostream& out, std::ostream& log) {
  for (const char* ending : {".svg", ".toml"}) {
    std::error_code absent;
    if (!fs::equivalent(request.picture, board_path(request.board, ending), absent)) continue;
    throw InputError(fmt::format("{} is part of the board. Choose another file for the picture.",
                                 request.picture));
  }
  Findings findings;
  const fs::path toml = board_path(request.board, ".toml");
  const pb::Board board = inspect_board(toml, findings);
  print_findings(findings, log);
  if (board.places().empty()) return false;
  replace_file(request.picture, picture_of(board, toml));
  if (request.json) {
    print_json({{"picture", request.picture}, {"place_count", board.places_size()}}, out);
  } else {
    out << fmt::format("Wrote {}.\n", request.picture);
  }
  return true;
}

}  // namespace redoubt
