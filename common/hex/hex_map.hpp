// A hex map with all that lies on it, as the generator makes it and the editor changes it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/hex/hex_grid.hpp"

namespace redoubt {

namespace pb {
class Board;
}

enum class Terrain : std::uint8_t { kGrass, kArid, kForest, kMountain, kHighMountain, kWater };

inline constexpr std::array<std::string_view, 6> kTerrainKeys{"grass",    "arid",          "forest",
                                                              "mountain", "high_mountain", "water"};

constexpr bool is_passable(Terrain terrain) { return terrain < Terrain::kHighMountain; }

/// From 1; a tile in no region has RegionId{}.
enum class RegionId : std::uint16_t {};

struct HexMap {
  /// A resource point. Its kind is one of the game's features.
  struct Deposit {
    PlaceId tile{};
    std::string kind;
    bool is_hidden = false;
    bool operator==(const Deposit&) const = default;
  };

  /// Something that a faction starts with. Its kind is one of the game's pieces.
  struct Start {
    PlaceId tile{};
    Seat faction{};
    std::string kind;
    bool operator==(const Start&) const = default;
  };

  std::string name;
  std::string game;
  std::string about;
  std::string rules;  ///< As in a Board.
  HexGrid grid;
  IdVector<PlaceId, Terrain> terrain;
  IdVector<PlaceId, RegionId> regions;              ///< Every passable tile is in one.
  IdVector<RegionId, std::string> region_names{1};  ///< The first is unused.
  std::vector<Deposit> deposits;                    ///< At most one a tile, in order of tile.
  /// The factions are numbered from 0 with no gap, and each has a "centre". A generated map has
  /// nothing else here.
  std::vector<Start> starts;

  bool operator==(const HexMap&) const = default;
};

/// The bare grid: tiles, names and links, with nothing about what is on them.
pb::Board grid_board(const HexGrid& grid);

/// The bare grid, with the map in the board's secret part.
pb::Board board_of(const HexMap& map);

/// The inverse. Throws InputError if the board holds no sound map.
HexMap hex_map_of(const pb::Board& board);

}  // namespace redoubt
