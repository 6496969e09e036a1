#include "common/board/globe_sheet.hpp"

#include <fmt/core.h>

#include "common/base/text.hpp"
#include "common/board/board_needs.hpp"
#include "common/board/board_sheet.hpp"
#include "common/globe/globe.hpp"
#include "proto/board.pb.h"

namespace redoubt {
namespace {

GlobeMap globe_map_in(const TomlTable& table) {
  GlobeMap map{0, table.texts("globe")};
  map.divisions =
      static_cast<int>(std::lround(std::sqrt(static_cast<double>(map.names.size()) / 10)));
  map.divisions = std::clamp(map.divisions, Globe::kLeastDivisions, Globe::kMostDivisions);
  if (Globe::tiles_with(map.divisions) != map.names.size()) {
    table.fail("globe",
               fmt::format("'globe' lists {} tiles. The nearest that a globe can have is {}.",
                           map.names.size(), Globe::tiles_with(map.divisions)));
  }
  for (const std::string& name : map.names) {
    if (!is_printable(name))
      table.fail("globe", fmt::format("The name '{}' holds a control character.", printable(name)));
  }
  return map;
}

}  // namespace

bool is_globe_sheet(const TomlTable& table) { return table.has("globe"); }

pb::Board read_globe_sheet(const TomlTable& table, const std::filesystem::path& toml,
                           Findings& findings) {
  note_unknown_keys(table, {"name", "game", "about", "globe", "rules"}, findings);
  pb::Board board = board_of(globe_map_in(table));
  findings.attempt([&] {
    board.set_game(load_any_board_needs(table.text_or("game", ""), toml, table.where("game")).game);
  });
  findings.attempt([&] { board.set_name(plain_line(table, "name")); });
  findings.attempt([&] { board.set_about(plain_line(table, "about")); });
  if (board.name().empty()) board.set_name(printable(toml.stem().string()));
  if (table.has("rules"))
    findings.attempt([&] { board.set_rules(table.table("rules").to_toml()); });
  return board;
}

std::string globe_sheet_text(const GlobeMap& map, std::string_view name, std::string_view game) {
  return fmt::format(
      "name = {}\ngame = {}\nabout = \"A globe of {} tiles.\"\n\n"
      "# The name of each tile, or \"\" for sea.\nglobe = [\n{}\n]\n",
      quoted_line(name), quoted_line(game), map.names.size(), wrapped_list(map.names, " "));
}

}  // namespace redoubt
