// A seat's panels, and where things are on them, so that options can be put beside them.
#pragma once

#include "server/games/frontier/knowledge.hpp"

namespace redoubt::frontier {

inline constexpr std::uint32_t kRegionsPanel = 0;
/// A row for each exchange, region by region.
inline constexpr std::uint32_t kExchangesPanel = 1;
inline std::uint32_t panel_of(const Province& province) { return 2 + index_of(province.centre); }

/// A region's panel has these rows, then one for each trainee and one for each of `outbuildings`.
enum RegionRow : std::uint32_t {
  kTimberRow,
  kOreRow,
  kSupplyRow,
  kCentreRow,
  kFieldsRow,
  kRoadsRow,
  kFixedRows
};

/// All its buildings but the centre.
std::vector<const Building*> outbuildings(const State& state, const Province& province);

std::vector<Panel> panels_of(const Data& data, const Knowledge& known);

}  // namespace redoubt::frontier
