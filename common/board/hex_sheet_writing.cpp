#include <sstream>

#include <fmt/core.h>

#include "common/base/text.hpp"
#include "common/board/board_sheet.hpp"
#include "common/board/hex_sheet.hpp"
#include "common/hex/region_growth.hpp"

namespace redoubt {
namespace {

/// "aa", "ab" and so on, or dots for no region.
std::string region_code(RegionId region, const HexMap& map) {
  std::string code(2, '.');
  for (std::size_t codes = std::size_t{26} * 26; codes < map.region_names.size(); codes *= 26) {
    code += '.';
  }
  if (region == RegionId{}) return code;
  std::uint32_t rest = index_of(region) - 1;
  for (auto letter = code.rbegin(); letter != code.rend(); ++letter, rest /= 26) {
    *letter = static_cast<char>('a' + rest % 26);
  }
  return code;
}

/// Even rows are set in, as they are on the board, under a ruler of column names.
template <class Word>
std::string rows_text(const HexGrid& grid, Word word_for) {
  const std::size_t pitch = word_for(PlaceId{}).size() + 1;
  std::string text = "#      ";
  for (int column = 0; column < grid.columns(); column += 5) {
    const std::string name = grid.name_of(grid.tile_at(column, 0));
    text += fmt::format("{:{}}", name.substr(0, name.size() - 1), 5 * pitch);
  }
  text = std::string(trimmed(text)) + '\n';
  for (int row = 0; row < grid.rows(); ++row) {
    text += fmt::format("{:<3} = \"{}", row + 1, row % 2 == 0 ? "" : " ");
    for (int column = 0; column < grid.columns(); ++column) {
      text += (column == 0 ? "" : " ") + word_for(grid.tile_at(column, row));
    }
    text += "\"\n";
  }
  return text;
}

std::string lists_text(const HexMap& map) {
  std::string text = "starts = [\n";
  for (const auto& [tile, faction, kind] : map.starts) {
    text += fmt::format("  {{ tile = \"{}\", faction = {}, kind = {} }},\n", map.grid.name_of(tile),
                        index_of(faction) + 1, quoted_line(kind));
  }
  text += "]\n\ndeposits = [\n";
  for (const auto& [tile, kind, is_hidden] : map.deposits) {
    text += fmt::format("  {{ tile = \"{}\", kind = {}{} }},\n", map.grid.name_of(tile),
                        quoted_line(kind), is_hidden ? ", hidden = true" : "");
  }
  return text + "]\n";
}

bool holds_only_rules(std::string_view section, const std::string& rules) try {
  const auto table = TomlTable::parse(section, "");
  return table.keys().size() == 1 && table.table("rules").to_toml() == rules;
} catch (const InputError&) {
  return false;
}

/// `rules` is as TomlTable writes it: a heading has no space in its bracket, and a list has.
std::string nested_rules(const std::string& rules) {
  std::string text = "[rules]\n";
  std::istringstream lines(rules);
  for (std::string line; std::getline(lines, line);) {
    const std::size_t open = line.find_first_not_of(' ');
    const std::size_t key = line.find_first_not_of('[', open);
    const bool looks_like_heading =
        key != line.npos && key > open && line[key] != ' ' && line[key] != ']';
    // Within a long string the text so far does not parse.
    Findings open_string;
    if (looks_like_heading) open_string.attempt([&] { TomlTable::parse(text, ""); });
    if (looks_like_heading && open_string.errors.empty()) line.insert(key, "rules.");
    text += line + '\n';
  }
  return text;
}

std::string rules_text(const std::string& rules, std::string_view earlier) {
  if (const std::size_t line_end = earlier.find("\n[rules"); line_end != earlier.npos) {
    if (holds_only_rules(earlier.substr(line_end), rules)) {
      return std::string(earlier.substr(line_end));
    }
  }
  return rules.empty() ? "" : '\n' + nested_rules(rules);
}

}  // namespace

std::string hex_sheet_text(HexMap map, std::string_view earlier) {
  tidy_regions(map);
  std::string text = fmt::format(
      "# A hex board. `redoubt-map edit` opens it in a window, and `redoubt-map check` checks it.\n"
      "name = {}\ngame = {}\nabout = {}\ncolumns = {}\nrows = {}\n\n{}\n#",
      quoted_line(map.name), quoted_line(map.game), quoted_line(map.about), map.grid.columns(),
      map.grid.rows(), lists_text(map));
  for (std::size_t terrain = 0; terrain < kTerrainKeys.size(); ++terrain) {
    text += fmt::format("  {} {}", kTerrainLetters[terrain], kTerrainKeys[terrain]);
  }
  text += "\n[terrain]\n" + rows_text(map.grid, [&](PlaceId tile) {
            return std::string(1, kTerrainLetters[index_of(map.terrain[tile])]);
          });
  text += "\n[regions]\n" +
          rows_text(map.grid, [&](PlaceId tile) { return region_code(map.regions[tile], map); });
  text += "\n[region_names]\n";
  for (const RegionId region : map.region_names.ids()) {
    if (region == RegionId{}) continue;
    text +=
        fmt::format("{} = {}\n", region_code(region, map), quoted_line(map.region_names[region]));
  }
  return text + rules_text(map.rules, earlier);
}

}  // namespace redoubt
