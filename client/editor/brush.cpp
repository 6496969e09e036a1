#include "client/editor/brush.hpp"

#include "common/board/hex_flaws.hpp"
#include "common/hex/hex_generator.hpp"
#include "common/hex/hex_starts.hpp"
#include "common/hex/region_growth.hpp"
#include "common/hex/region_names.hpp"

namespace redoubt {
namespace {

void clear_contents(HexMap& map, PlaceId tile) {
  const auto is_here = [&](const auto& thing) { return thing.tile == tile; };
  std::erase_if(map.deposits, is_here);
  std::erase_if(map.starts, is_here);
}

void paint_terrain(HexMap& map, PlaceId tile, Terrain terrain) {
  map.terrain[tile] = terrain;
  if (is_passable(terrain)) return;
  map.regions[tile] = RegionId{};
  clear_contents(map, tile);
}

void paint_region(HexMap& map, Brush& brush, PlaceId tile) {
  if (!is_passable(map.terrain[tile])) return;
  if (brush.has_region_of(map)) {
    map.regions[tile] = brush.region;
    return;
  }
  map.regions[tile] = brush.region = static_cast<RegionId>(map.region_names.size());
  map.region_names.emplace_back();
  Random random(index_of(tile));
  name_regions(map, random);
}

void place_deposit(HexMap& map, const HexMap::Deposit& deposit) {
  if (std::erase(map.deposits, deposit) > 0 || !is_passable(map.terrain[deposit.tile])) return;
  std::erase_if(map.deposits, [&](const auto& other) { return other.tile == deposit.tile; });
  map.deposits.insert(
      std::ranges::lower_bound(map.deposits, deposit.tile, {}, &HexMap::Deposit::tile), deposit);
}

void place_piece(HexMap& map, const BoardNeeds& needs, const HexMap::Start& start) {
  if (std::erase(map.starts, start) > 0 || !is_passable(map.terrain[start.tile])) return;
  std::erase_if(map.starts, [&](const HexMap::Start& other) {
    return other.tile == start.tile && !may_share_a_tile(start, other, needs);
  });
  map.starts.push_back(start);
}

void erase_at(HexMap& map, PlaceId tile, Brush::Erases what) {
  if (what == Brush::Erases::kContents) clear_contents(map, tile);
  if (what == Brush::Erases::kRegions) map.regions[tile] = RegionId{};
  if (what == Brush::Erases::kEverything) paint_terrain(map, tile, Terrain::kWater);
}

}  // namespace

std::vector<PlaceId> tiles_under(const Brush& brush, const HexGrid& grid, PlaceId tile) {
  if (!grid.has(tile)) return {};
  return grid.within(tile, brush.is_broad() ? brush.radius : 0);
}

void apply_brush(HexMap& map, const BoardNeeds& needs, Brush& brush, PlaceId tile) {
  for (const PlaceId each : tiles_under(brush, map.grid, tile)) {
    switch (brush.tool) {
      case Brush::Tool::kTerrain:
        paint_terrain(map, each, brush.terrain);
        break;
      case Brush::Tool::kRegion:
        paint_region(map, brush, each);
        break;
      case Brush::Tool::kDeposit:
        if (brush.deposit >= needs.features.size()) break;
        place_deposit(map, {each, needs.feature_kinds.names()[brush.deposit], brush.is_hidden});
        break;
      case Brush::Tool::kPiece:
        if (brush.piece >= needs.pieces.size()) break;
        place_piece(map, needs, {each, brush.faction, needs.piece_kinds.names()[brush.piece]});
        break;
      case Brush::Tool::kEraser:
        erase_at(map, each, brush.erases);
        break;
    }
  }
}

std::vector<PlaceId> tiles_along(const HexGrid& grid, Point from, Point to) {
  const int steps = 1 + static_cast<int>(length(to - from) * 8 / HexGrid::kTileWidth);
  std::vector<PlaceId> tiles;
  for (int step = 0; step <= steps; ++step) {
    const PlaceId tile = grid.tile_under(from + (to - from) * (1.0 * step / steps));
    if (tile != kNowhere && (tiles.empty() || tiles.back() != tile)) tiles.push_back(tile);
  }
  return tiles;
}

void fill_with_regions(HexMap& map) {
  const HexRecipe usual;
  const RegionHabit habit{usual.least_region, (usual.least_region + usual.most_region) / 2,
                          usual.most_region, usual.raggedness};
  std::vector<PlaceId> centres;
  for (const HexMap::Start& start : map.starts) {
    if (start.kind == kCentreKind) centres.push_back(start.tile);
  }
  Random random(map.region_names.size());
  cover_with_regions(map, centres, habit, random);
  name_regions(map, random);
}

HexMap resized(const HexMap& map, const HexGrid& grid) {
  const auto moved = [&](PlaceId tile) {
    return grid.tile_at(map.grid.column_of(tile), map.grid.row_of(tile));
  };
  HexMap next = map;
  next.grid = grid;
  next.terrain.assign(grid.size(), Terrain::kGrass);
  next.regions.assign(grid.size(), RegionId{});
  for (const PlaceId tile : map.grid.tiles()) {
    if (moved(tile) == kNowhere) continue;
    next.terrain[moved(tile)] = map.terrain[tile];
    next.regions[moved(tile)] = map.regions[tile];
  }
  for (HexMap::Deposit& deposit : next.deposits) deposit.tile = moved(deposit.tile);
  for (HexMap::Start& start : next.starts) start.tile = moved(start.tile);
  clear_contents(next, kNowhere);
  return next;
}

HexMap blank_map(const BoardNeeds& needs, const HexGrid& grid) {
  HexMap map{.game = needs.game, .grid = grid};
  map.terrain.assign(grid.size(), Terrain::kGrass);
  map.regions.resize(grid.size());
  return map;
}

}  // namespace redoubt
