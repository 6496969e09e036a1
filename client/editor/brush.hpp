// What the editor's tools do to a hex map.
#pragma once

#include "common/board/board_needs.hpp"
#include "common/hex/hex_map.hpp"

namespace redoubt {

/// The chosen tool, and the settings of every tool.
struct Brush {
  enum class Tool : std::uint8_t { kTerrain, kRegion, kDeposit, kPiece, kEraser };
  enum class Erases : std::uint8_t { kContents, kRegions, kEverything };

  static constexpr std::array kRadii{0, 1, 2, 4, 7};

  Tool tool = Tool::kTerrain;
  int radius = 1;
  Terrain terrain = Terrain::kForest;
  RegionId region{};        ///< If the map has no such region, the next stroke starts one.
  std::size_t deposit = 0;  ///< One of the game's kinds.
  bool is_hidden = false;
  Seat faction{};
  std::size_t piece = 0;  ///< One of the game's kinds.
  Erases erases = Erases::kContents;

  /// Whether it covers ground as it is dragged. The others place one thing for each click.
  bool is_broad() const { return tool != Tool::kDeposit && tool != Tool::kPiece; }
  bool has_region_of(const HexMap& map) const {
    return region != RegionId{} && map.region_names.has(region);
  }
};

std::vector<PlaceId> tiles_under(const Brush& brush, const HexGrid& grid, PlaceId tile);

/// Uses the brush at one tile. Ground that becomes impassable loses its region and all that was on
/// it. Placing what is already there takes it away, and a piece displaces those it cannot be with.
void apply_brush(HexMap& map, const BoardNeeds& needs, Brush& brush, PlaceId tile);

/// The tiles on a line in board units, in order, so that a quick drag leaves no gap.
std::vector<PlaceId> tiles_along(const HexGrid& grid, Point from, Point to);

/// Puts all land that is in no region into one, starting round the centres that stand on it.
void fill_with_regions(HexMap& map);

/// The top left corner stays where it is. New tiles are grass, and what no longer fits is lost.
HexMap resized(const HexMap& map, const HexGrid& grid);

/// All grass, in no region.
HexMap blank_map(const BoardNeeds& needs, const HexGrid& grid);

}  // namespace redoubt
