#include "client/mapper/commands.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "client/mapper/board_files.hpp"
#include "client/mapper/galaxy_picture.hpp"
#include "client/mapper/hex_picture.hpp"
#include "client/mapper/picture.hpp"
#include "client/mapper/rules_check.hpp"
#include "common/board/board_file.hpp"
#include "common/board/board_needs.hpp"

namespace redoubt {
namespace {

namespace fs = std::filesystem;

std::string picture_of(const pb::Board& board, const fs::path& toml) {
  if (board.is_space()) return galaxy_picture(board);
  if (!board.has_grid()) return board_picture(board);
  return hex_picture(board, load_hex_needs(board.game(), toml, toml.string()));
}

}  // namespace

void print_findings(const Findings& findings, std::ostream& out) {
  constexpr std::size_t kMostPrinted = 20;
  for (const auto& [kind, lines] :
       {std::pair("error", &findings.errors), {"warning", &findings.warnings}}) {
    for (std::size_t at = 0; at < std::min(lines->size(), kMostPrinted); ++at)
      out << kind << ": " << (*lines)[at] << '\n';
    if (lines->size() > kMostPrinted)
      out << fmt::format("There are {} more {}s, which --json lists.\n",
                         lines->size() - kMostPrinted, kind);
  }
}

void print_json(const nlohmann::json& result, std::ostream& out) {
  out << result.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) << '\n';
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
