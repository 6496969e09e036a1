// What keeps a hex map from being played, or may not be what its maker meant.
#pragma once

#include "common/board/board_needs.hpp"
#include "common/hex/hex_map.hpp"
#include "common/hex/hex_starts.hpp"

namespace redoubt {

struct HexFlaw {
  enum class Layer : std::uint8_t { kTerrain, kRegions, kDeposits, kStarts };

  Layer layer{};
  PlaceId tile = kNowhere;  ///< Where to look, if anywhere.
  std::string text;
  bool is_error = true;
};

/// A tile holds one building and one unit, both of one faction.
bool may_share_a_tile(const HexMap::Start& one, const HexMap::Start& other,
                      const BoardNeeds& needs);

/// All of them, errors first. A patch of tiles with one fault is one flaw.
std::vector<HexFlaw> flaws_of(const HexMap& map, const BoardNeeds& needs);

}  // namespace redoubt
