// A hex board's file: one TOML sheet that holds the whole map, with no drawing beside it.
#pragma once

#include <filesystem>
#include <map>

#include "common/base/toml_table.hpp"
#include "common/board/hex_flaws.hpp"

namespace redoubt {

/// In the order of Terrain.
inline constexpr std::string_view kTerrainLetters = ".afmh~";

inline constexpr int kLeastHexSide = 2;
inline constexpr int kMostHexSide = 200;

struct HexSheet {
  HexMap map;
  BoardNeeds needs;
  bool has_whole_ground = false;  ///< Every row of terrain and regions was read.
  /// "FILE:LINE" of what each layer says of a tile, or with kNowhere of the layer itself. Terrain
  /// and regions have an entry for the first tile of each row.
  std::map<std::pair<HexFlaw::Layer, PlaceId>, std::string> lines;

  std::string where(const HexFlaw& flaw) const;
};

bool is_hex_sheet(const TomlTable& table);

/// Adds to `findings` whatever cannot be read, but does not look for the map's flaws. Throws
/// InputError if there is no telling the game or the size.
HexSheet read_hex_sheet(const TomlTable& table, const std::filesystem::path& toml,
                        Findings& findings);

/// The file's text. If `earlier` is a sheet that ends with the same [rules], they are carried over
/// as they were typed, comments and all.
std::string hex_sheet_text(HexMap map, std::string_view earlier = {});

}  // namespace redoubt
