#include "common/board/hex_sheet.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <iterator>
#include <sstream>
#include <utility>

#include <fmt/core.h>

#include "common/base/text.hpp"
#include "common/board/board_sheet.hpp"
#include "common/board/drawing.hpp"
#include "common/hex/region_growth.hpp"

namespace redoubt {
namespace {

/// The inverse of HexGrid::name_of, in either case. kNowhere if there is no such tile.
PlaceId tile_named(const HexGrid& grid, std::string_view name) {
  int column = 0;
  for (; !name.empty() && column <= grid.columns(); name.remove_prefix(1)) {
    const int letter = std::toupper(static_cast<unsigned char>(name.front()));
    if (letter < 'A' || letter > 'Z') break;
    column = column * 26 + (letter - 'A' + 1);
  }
  std::uint16_t row = 0;
  const char* const end = name.data() + name.size();
  if (std::from_chars(end - name.size(), end, row).ptr != end) return kNowhere;
  return grid.tile_at(column - 1, row - 1);
}

class HexSheetReader {
 public:
  HexSheetReader(const TomlTable& table, Findings& findings) : table_(table), findings_(findings) {}

  HexSheet read_all(const std::filesystem::path& toml) {
    note_unknown_keys(table_,
                      {"name", "game", "about", "columns", "rows", "starts", "deposits", "terrain",
                       "regions", "region_names", "rules"},
                      findings_);
    sheet_.needs = load_hex_needs(table_.text_or("game", ""), toml, table_.where("game"));
    read_size();
    map().game = sheet_.needs.game;
    findings_.attempt([&] { map().name = plain_line(table_, "name"); });
    findings_.attempt([&] { map().about = plain_line(table_, "about"); });
    if (map().name.empty()) map().name = printable(toml.stem().string());
    if (table_.has("rules")) {
      findings_.attempt([&] { map().rules = table_.table("rules").to_toml(); });
    }
    const std::size_t errors_before = findings_.errors.size();
    read_rows("terrain", Layer::kTerrain, &HexSheetReader::read_terrain_row);
    if (table_.has("region_names")) findings_.attempt([&] { read_region_names(); });
    read_rows("regions", Layer::kRegions, &HexSheetReader::read_region_row);
    sheet_.has_whole_ground = findings_.errors.size() == errors_before;
    read_list("deposits", Layer::kDeposits, &HexSheetReader::read_deposit);
    read_list("starts", Layer::kStarts, &HexSheetReader::read_start);
    std::ranges::sort(map().deposits, {}, &HexMap::Deposit::tile);
    tidy_regions(map());
    return std::move(sheet_);
  }

 private:
  using Layer = HexFlaw::Layer;

  struct Row {
    const TomlTable& table;
    std::string key;
    int index;
  };

  HexMap& map() { return sheet_.map; }

  void read_size() {
    const auto side = [&](std::string_view key) {
      return static_cast<int>(table_.integer(key, kLeastHexSide, kMostHexSide));
    };
    map().grid = {side("columns"), side("rows")};
    if (map().grid.size() > kMostPlaces) {
      table_.fail("rows", fmt::format("A board may have at most {} tiles; this one has {}.",
                                      kMostPlaces, map().grid.size()));
    }
    map().terrain.assign(map().grid.size(), Terrain::kWater);
    map().regions.resize(map().grid.size());
  }

  void read_rows(std::string_view section, Layer layer, void (HexSheetReader::*read)(const Row&)) {
    findings_.attempt([&] {
      const TomlTable rows = table_.table(section);
      std::vector<std::string> unread = rows.keys();
      for (int index = 0; index < map().grid.rows(); ++index) {
        const Row row{rows, std::to_string(index + 1), index};
        sheet_.lines[{layer, map().grid.tile_at(0, index)}] = rows.where(row.key);
        if (std::erase(unread, row.key) == 0) {
          findings_.error(rows.where(row.key),
                          fmt::format("[{}] has no row {}.", section, row.key));
        } else {
          findings_.attempt([&] { (this->*read)(row); });
        }
      }
      for (const std::string& key : unread) {
        findings_.error(rows.where(key), fmt::format("'{}' is not a row. They run from 1 to {}.",
                                                     key, map().grid.rows()));
      }
    });
  }

  void require_whole(const Row& row, std::size_t tiles) {
    if (std::cmp_equal(tiles, map().grid.columns())) return;
    row.table.fail(row.key, fmt::format("Row {} has {} tiles, but 'columns' is {}.", row.key, tiles,
                                        map().grid.columns()));
  }

  void read_terrain_row(const Row& row) {
    std::vector<Terrain> read;
    const std::string letters = row.table.text(row.key);
    for (std::size_t at = 0; at < letters.size(); ++at) {
      const auto letter = static_cast<unsigned char>(letters[at]);
      if (std::isspace(letter) != 0) continue;
      const std::size_t found = kTerrainLetters.find(static_cast<char>(std::tolower(letter)));
      if (found == kTerrainLetters.npos) {
        std::size_t length = 1;
        while (length < 4 && !is_utf8(letters.substr(at, length))) ++length;
        row.table.fail(row.key, fmt::format("'{}', tile {} of row {}, is no terrain. Use one of {}",
                                            printable(letters.substr(at, length)), read.size() + 1,
                                            row.key, kTerrainLetters));
      }
      read.push_back(static_cast<Terrain>(found));
    }
    require_whole(row, read.size());
    std::ranges::copy(read, &map().terrain[map().grid.tile_at(0, row.index)]);
  }

  void read_region_names() {
    const TomlTable names = table_.table("region_names");
    const std::vector<std::string> codes = names.keys();
    if (codes.size() > map().grid.size()) names.fail("", "There are more regions than tiles.");
    for (const std::string& code : codes) {
      const auto region = static_cast<RegionId>(map().region_names.size());
      if (!by_code_.emplace(name_key(code), region).second) {
        findings_.error(names.where(code), fmt::format("The code '{}' is named twice.", code));
      }
      map().region_names.emplace_back();
      findings_.attempt([&] { map().region_names.back() = plain_line(names, code); });
    }
  }

  /// Ground that cannot be entered is in no region, so a tile is flooded by changing one letter.
  void read_region_row(const Row& row) {
    std::istringstream words(row.table.text(row.key));
    const std::vector<std::string> codes{std::istream_iterator<std::string>(words), {}};
    require_whole(row, codes.size());
    for (int column = 0; column < map().grid.columns(); ++column) {
      const std::string& code = codes[static_cast<std::size_t>(column)];
      if (code.find_first_not_of('.') == code.npos) continue;
      const PlaceId tile = map().grid.tile_at(column, row.index);
      const auto [known, is_new] = by_code_.try_emplace(name_key(code));
      if (is_new) {
        findings_.error(row.table.where(row.key),
                        fmt::format("The code '{}' at {} is not under [region_names].", code,
                                    map().grid.name_of(tile)));
      }
      if (is_passable(map().terrain[tile])) map().regions[tile] = known->second;
    }
  }

  void read_list(std::string_view key, Layer layer,
                 void (HexSheetReader::*read)(const TomlTable&)) {
    sheet_.lines[{layer, kNowhere}] = table_.where(key);
    findings_.attempt([&] {
      const std::vector<TomlTable> entries = table_.tables(key);
      if (entries.size() > 2 * map().grid.size()) {
        table_.fail(key, fmt::format("There are more {} than the tiles can hold.", key));
      }
      for (const TomlTable& entry : entries) findings_.attempt([&] { (this->*read)(entry); });
    });
  }

  PlaceId tile_in(const TomlTable& entry) {
    const HexGrid& grid = map().grid;
    const PlaceId tile = tile_named(grid, entry.text("tile"));
    if (tile != kNowhere) return tile;
    entry.fail("tile", fmt::format("There is no tile '{}'. They run from A1 to {}.",
                                   printable(entry.text("tile")),
                                   grid.name_of(static_cast<PlaceId>(grid.size() - 1))));
  }

  static std::string kind_in(const TomlTable& entry, std::string_view what, const NameList& known) {
    const auto found = known.find(entry.text("kind"));
    if (!found) entry.fail("kind", printable(known.unknown(what, entry.text("kind"))));
    return known.names()[*found];
  }

  void read_deposit(const TomlTable& entry) {
    note_unknown_keys(entry, {"tile", "kind", "hidden"}, findings_);
    HexMap::Deposit deposit{tile_in(entry), kind_in(entry, "deposit", sheet_.needs.feature_kinds),
                            entry.flag_or("hidden", false)};
    const auto [first, is_new] =
        sheet_.lines.try_emplace({Layer::kDeposits, deposit.tile}, entry.where("tile"));
    if (!is_new) {
      entry.fail("tile", fmt::format("{} already has a deposit, at {}.",
                                     map().grid.name_of(deposit.tile), first->second));
    }
    map().deposits.push_back(std::move(deposit));
  }

  void read_start(const TomlTable& entry) {
    note_unknown_keys(entry, {"tile", "faction", "kind"}, findings_);
    HexMap::Start start{tile_in(entry),
                        static_cast<Seat>(entry.integer("faction", 1, kMostFactions) - 1),
                        kind_in(entry, "piece", sheet_.needs.piece_kinds)};
    sheet_.lines[{Layer::kStarts, start.tile}] = entry.where("tile");
    map().starts.push_back(std::move(start));
  }

  const TomlTable& table_;
  Findings& findings_;
  HexSheet sheet_;
  std::map<std::string, RegionId> by_code_;
};

}  // namespace

std::string HexSheet::where(const HexFlaw& flaw) const {
  const bool is_in_rows = flaw.layer <= HexFlaw::Layer::kRegions;
  return lines.at(
      {flaw.layer, is_in_rows ? map.grid.tile_at(0, map.grid.row_of(flaw.tile)) : flaw.tile});
}

bool is_hex_sheet(const TomlTable& table) { return table.has("columns") || table.has("rows"); }

HexSheet read_hex_sheet(const TomlTable& table, const std::filesystem::path& toml,
                        Findings& findings) {
  return HexSheetReader(table, findings).read_all(toml);
}

}  // namespace redoubt
