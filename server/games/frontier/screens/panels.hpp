// A seat's panels, and where things are on them, so that options can be put beside them.
#pragma once

#include "server/games/frontier/knowledge.hpp"

namespace redoubt::frontier {

inline constexpr std::uint32_t kRegionsPanel = 0;
/// A row for each exchange, region by region.
inline constexpr std::uint32_t kExchangesPanel = 1;
inline std::uint32_t panel_of(const Province& province) { return 2 + index_of(province.centre); }

/// The rest come after those of the regions.
enum : std::uint32_t {
  kFreeRegionsPanel = 1U << 20,
  kSquadPanel,
  kUnitsPanel,
  /// A row for each faction, while the seat may choose.
  kChoicePanel,
  kSidesPanel,
  kGuidePanel,
};

/// A region's panel has these rows, then one for each trainee and one for each of `outbuildings`.
enum RegionRow : std::uint32_t {
  kTimberRow,
  kOreRow,
  kCopperRow,
  kSupplyRow,
  kCentreRow,
  kFieldsRow,
  kRoadsRow,
  kRallyRow,
  kFixedRows
};

/// A match with no copper has no row for it.
inline std::uint32_t position_of(const Data& data, std::uint32_t row) {
  return row > kCopperRow && !data.has_copper ? row - 1 : row;
}

/// All its buildings but the centre.
std::vector<const Building*> outbuildings(const State& state, const Province& province);

Panel regions_table(const Data& data, const Knowledge& known);
Panel free_regions_table(const Data& data, const Knowledge& known);
Panel units_table(const Data& data, const Knowledge& known);
Panel sides_panel(const Data& data, const Knowledge& known);

std::vector<Panel> panels_of(const Data& data, const Knowledge& known);

}  // namespace redoubt::frontier
