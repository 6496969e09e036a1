// `redoubt-map generate galaxy`.
#pragma once

#include "client/mapper/commands.hpp"
#include "common/galaxy/galaxy.hpp"

namespace redoubt {

bool generate_galaxy_board(const MapRequest& request, const GalaxyRecipe& recipe, std::ostream& out,
                           std::ostream& log);

}  // namespace redoubt
