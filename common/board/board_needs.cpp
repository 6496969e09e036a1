#include "common/board/board_needs.hpp"

#include <algorithm>
#include <array>
#include <functional>

#include <fmt/format.h>

#include "common/base/files.hpp"
#include "common/base/ids.hpp"
#include "common/base/text.hpp"
#include "common/base/toml_table.hpp"
#include "common/board/drawing.hpp"
#include "common/system/installation.hpp"

namespace redoubt {
namespace {

constexpr std::string_view kNeedsFile = "board-needs.toml";

std::vector<std::filesystem::path> game_folders(const std::filesystem::path& board) {
  std::vector<std::filesystem::path> folders;
  std::error_code absent;
  for (const auto& entry : std::filesystem::directory_iterator(shipped_data() / "games", absent)) {
    folders.push_back(entry.path());
  }
  std::ranges::sort(folders);
  folders.insert(folders.begin(),
                 std::filesystem::absolute(board).lexically_normal().parent_path().parent_path());
  std::erase_if(folders, [&](const auto& folder) { return !exists(folder / kNeedsFile, absent); });
  return folders;
}

int count_in(const TomlTable& table, std::string_view key) {
  return table.has(key) ? static_cast<int>(table.integer(key, 0, kMostPlaces)) : 0;
}

void read_features(const TomlTable& features, BoardNeeds& needs) {
  needs.feature_kinds = NameList(features.keys());
  for (const std::string& kind : features.keys()) {
    const TomlTable feature = features.table(kind);
    feature.allow_only({"least", "named", "rare"});
    needs.features.push_back({count_in(feature, "least"), feature.flag_or("named", false),
                              feature.flag_or("rare", false)});
  }
}

void read_pieces(const TomlTable& pieces, BoardNeeds& needs) {
  needs.piece_kinds = NameList(pieces.keys());
  for (const std::string& kind : pieces.keys()) {
    const TomlTable piece = pieces.table(kind);
    piece.allow_only({"building", "on_deposit"});
    needs.pieces.push_back({piece.flag_or("building", false), piece.flag_or("on_deposit", false)});
  }
}

BoardKind board_kind_in(const TomlTable& table) {
  const bool takes_hexes = table.flag_or("hexes", false);
  if (!table.flag_or("galaxy", false)) return takes_hexes ? BoardKind::kHexes : BoardKind::kDrawing;
  if (takes_hexes) table.fail("galaxy", "A game's boards cannot be both hexes and galaxies.");
  return BoardKind::kGalaxy;
}

BoardNeeds needs_in(const std::filesystem::path& folder) {
  const auto file = folder / kNeedsFile;
  const auto table = TomlTable::parse(read_file(file), file.string());
  table.allow_only({"hexes", "galaxy", "terrains", "zone_sides", "least_zones", "features",
                    "pieces", "colours", "any_board"});
  BoardNeeds needs{.game = folder.filename().string(),
                   .terrains = NameList(table.texts("terrains")),
                   .sides = NameList(table.texts("zone_sides")),
                   .least_zones = count_in(table, "least_zones"),
                   .takes_any_board = table.flag_or("any_board", false),
                   .folder = folder,
                   .board_kind = board_kind_in(table)};
  if (table.has("features")) read_features(table.table("features"), needs);
  if (needs.board_kind == BoardKind::kHexes) read_pieces(table.table("pieces"), needs);
  if (!table.has("colours")) return needs;
  const TomlTable colours = table.table("colours");
  for (const std::string& key : colours.keys()) needs.colours.emplace_back(key, colours.text(key));
  return needs;
}

struct BoardKindWords {
  std::string_view plural;
  std::string_view nature;
  std::string_view advice;
};

/// In the order of BoardKind.
constexpr std::array<BoardKindWords, 3> kBoardKindWords{{
    {"drawn boards", "drawn", "`redoubt-map import` makes one."},
    {"hex boards", "made of hexes", "It has 'columns' and 'rows'; `redoubt-map edit` makes one."},
    {"galaxies", "a galaxy", "It has 'stars'; `redoubt-map generate galaxy` makes one."},
}};

std::string only_game_taking(std::string_view boards, const std::filesystem::path& board,
                             std::string_view where,
                             const std::function<bool(const BoardNeeds&)>& takes) {
  std::vector<std::string> games;
  for (const auto& folder : game_folders(board)) {
    const BoardNeeds needs = needs_in(folder);
    if (takes(needs) && std::ranges::count(games, needs.game) == 0) games.push_back(needs.game);
  }
  if (games.size() == 1) return games.front();
  if (games.empty()) throw InputError(fmt::format("{}: No game takes {}.", where, boards));
  throw InputError(fmt::format("{}: Name the game: {}.", where, fmt::join(games, " or ")));
}

BoardNeeds needs_of_kind(BoardKind kind, std::string_view game, const std::filesystem::path& board,
                         std::string_view where) {
  const auto takes = [&](const BoardNeeds& each) { return each.board_kind == kind; };
  const std::string_view boards = kBoardKindWords[index_of(kind)].plural;
  BoardNeeds needs = load_board_needs(
      game.empty() ? only_game_taking(boards, board, where, takes) : std::string(game), board,
      where);
  if (needs.board_kind == kind) return needs;
  const BoardKindWords& right = kBoardKindWords[index_of(needs.board_kind)];
  throw InputError(fmt::format("{}: A board for {} is {}, not {}. {}", where, needs.game,
                               right.nature, kBoardKindWords[index_of(kind)].nature, right.advice));
}

}  // namespace

PieceNeeds BoardNeeds::piece(std::string_view kind) const {
  const auto found = std::ranges::find(piece_kinds.names(), kind);
  if (found == piece_kinds.names().end()) return {};
  return pieces[static_cast<std::size_t>(found - piece_kinds.names().begin())];
}

std::string BoardNeeds::colour(std::string_view key) const {
  const auto found = std::ranges::find(colours, key, &std::pair<std::string, std::string>::first);
  return found == colours.end() ? "#999999" : found->second;
}

BoardNeeds load_board_needs(std::string_view game, const std::filesystem::path& board,
                            std::string_view where) {
  const auto folders = game_folders(board);
  std::vector<std::string> names;
  names.reserve(folders.size());
  for (const auto& folder : folders) names.push_back(folder.filename().string());
  const NameList games(std::move(names));
  const auto found = games.find(game);
  if (!found)
    throw InputError(printable(fmt::format("{}: {}", where, games.unknown("game", game))));
  return needs_in(folders[*found]);
}

BoardNeeds load_drawing_needs(std::string_view game, const std::filesystem::path& board,
                              std::string_view where) {
  return needs_of_kind(BoardKind::kDrawing, game, board, where);
}

BoardNeeds load_any_board_needs(std::string_view game, const std::filesystem::path& board,
                                std::string_view where) {
  BoardNeeds needs = load_board_needs(
      game.empty() ? only_game_taking("any board", board, where, &BoardNeeds::takes_any_board)
                   : std::string(game),
      board, where);
  if (needs.takes_any_board) return needs;
  throw InputError(
      fmt::format("{}: {} needs more of a board than places and links.", where, needs.game));
}

BoardNeeds load_hex_needs(std::string_view game, const std::filesystem::path& board,
                          std::string_view where) {
  return needs_of_kind(BoardKind::kHexes, game, board, where);
}

BoardNeeds load_galaxy_needs(std::string_view game, const std::filesystem::path& board,
                             std::string_view where) {
  return needs_of_kind(BoardKind::kGalaxy, game, board, where);
}

}  // namespace redoubt
