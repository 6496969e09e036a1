// Makes a hex map from a seed. It uses whole numbers only, so a seed gives one map everywhere.
#pragma once

#include "common/hex/hex_map.hpp"

namespace redoubt {

struct HexRecipe {
  enum class Form : std::uint8_t { kRectangle, kContinents, kHexagon };

  static constexpr int kLeastSide = 16;
  static constexpr int kMostSide = 141;  ///< So that no square map passes the limit on places.

  int columns = 40;
  int rows = 30;
  Form form = Form::kContinents;
  int factions = 4;       ///< 2 to 6.
  int least_region = 18;  ///< In tiles.
  int most_region = 48;
  int raggedness = 40;  ///< 0 to 100.
  std::vector<std::string> deposit_kinds{"timber", "ore"};
  std::uint64_t seed = 0;
};

/// Throws InputError, in words for whoever chose the recipe, if no seed could meet it. For any
/// other recipe every seed succeeds.
void check_recipe(const HexRecipe& recipe);

HexMap generate_hex_map(const HexRecipe& recipe);

}  // namespace redoubt
