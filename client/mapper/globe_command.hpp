// `redoubt-map generate globe`.
#pragma once

#include <cstdint>

#include "client/mapper/commands.hpp"

namespace redoubt {

struct GlobeRecipe {
  std::size_t places = 0;
  std::uint64_t seed = 0;
};

bool generate_globe_board(const MapRequest& request, const GlobeRecipe& recipe, std::ostream& out,
                          std::ostream& log);

}  // namespace redoubt
