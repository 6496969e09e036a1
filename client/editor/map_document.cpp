#include "client/editor/map_document.hpp"

#include <fmt/core.h>

#include "client/editor/brush.hpp"
#include "client/mapper/board_files.hpp"
#include "client/mapper/hex_commands.hpp"
#include "common/base/digest.hpp"
#include "common/base/text.hpp"
#include "common/board/hex_sheet.hpp"
#include "common/hex/hex_generator.hpp"

namespace redoubt {
namespace {

namespace fs = std::filesystem;

/// Nothing if the text is not TOML, or its rules are not a table.
std::optional<std::string> rules_in(std::string_view text) try {
  const auto table = TomlTable::parse(text, "");
  return table.has("rules") ? table.table("rules").to_toml() : "";
} catch (const InputError&) {
  return std::nullopt;
}

HexMap named_after(HexMap map, const fs::path& toml) {
  if (trimmed(map.name).empty()) map.name = printable(toml.stem().string());
  return map;
}

}  // namespace

MapDocument::MapDocument(fs::path path, BoardNeeds needs, HexMap map)
    : path_(std::move(path)),
      needs_(std::move(needs)),
      history_(named_after(std::move(map), path_)),
      saved_(named_after(blank_map(needs_, history_.map().grid), path_)) {}

MapDocument MapDocument::open(const fs::path& board) {
  const fs::path toml = board_path(board, ".toml");
  std::string text = read_file(toml);
  const auto table = TomlTable::parse(text, toml.string());
  if (!is_hex_sheet(table)) {
    throw InputError(
        fmt::format("{} is not a hex board: it has no 'columns' and 'rows'.", toml.string()));
  }
  Findings findings;
  HexSheet sheet = read_hex_sheet(table, toml, findings);
  findings.throw_errors();
  MapDocument document(toml, std::move(sheet.needs), std::move(sheet.map));
  document.saved_ = document.map();
  document.file_text_ = std::move(text);
  return document;
}

MapDocument MapDocument::open_or_begin(const fs::path& board, std::string_view game) {
  const fs::path toml = board_path(board, ".toml");
  if (std::error_code absent; fs::exists(toml, absent)) {
    MapDocument document = open(toml);
    if (game.empty() || name_key(game) == name_key(document.needs().game)) return document;
    throw InputError(fmt::format("--game: {} is for {}.", toml.string(), document.needs().game));
  }
  const BoardNeeds needs = load_hex_needs(game, toml, "--game");
  return {toml, needs, blank_map(needs, {HexRecipe().columns, HexRecipe().rows})};
}

MapDocument MapDocument::begin(std::string_view game) {
  const BoardNeeds needs = load_hex_needs(game, ".", "--game");
  MapDocument document({}, needs, generate_for(needs, {.seed = unforeseeable_seed()}));
  document.saved_ = document.map();
  return document;
}

std::string MapDocument::own_text() const {
  std::error_code absent;
  std::string own = has_file() && fs::is_regular_file(path_, absent) ? read_file(path_) : "";
  return own.empty() || !rules_in(own) ? file_text_ : own;
}

void MapDocument::save_copy(const fs::path& board, const std::string& name) const {
  const std::string own = own_text();
  HexMap copy = map();
  copy.name = name;
  copy.rules = rules_in(own).value_or("");
  replace_file(board, hex_sheet_text(std::move(copy), own));
}

std::optional<fs::path> MapDocument::save(const fs::path& board) {
  history_.end_stroke();
  const fs::path toml = board_path(board, ".toml");
  std::error_code absent;
  const std::string present = fs::is_regular_file(toml, absent) ? read_file(toml) : "";
  // The file that the rules come from is the map's own, even when it is saved under another name.
  const std::string own = own_text();
  const auto text_of = [&](HexMap map) {
    map.rules = rules_in(own).value_or("");
    return hex_sheet_text(named_after(std::move(map), toml), own);
  };
  std::string text = text_of(map());
  std::optional<fs::path> kept;
  if (!present.empty() && present != text && present != text_of(saved_)) kept = set_aside(toml);
  replace_file(toml, text);
  path_ = toml;
  saved_ = map();
  file_text_ = std::move(text);
  return kept;
}

fs::path MapDocument::save_recovery_copy() const {
  // In a folder of its own, where a server that offers the boards beside it does not look.
  const fs::path name = path_.empty() ? "map.toml" : path_.filename();
  fs::path spare = spare_path(path_.parent_path() / "unsaved") / name;
  HexMap whole = map();
  whole.rules = rules_in(file_text_).value_or("");
  replace_file(spare, hex_sheet_text(std::move(whole), file_text_));
  return spare;
}

}  // namespace redoubt
