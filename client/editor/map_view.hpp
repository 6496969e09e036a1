// A hex map as a Catalogue and a View, so that it is drawn by the code that draws a match.
#pragma once

#include "common/board/board_needs.hpp"
#include "common/hex/hex_map.hpp"
#include "common/view/view.hpp"
#include "proto/catalogue.pb.h"

namespace redoubt {

/// Its marks are the terrains and then the deposits, and its kinds are in the order of `needs`.
/// The sides are those of the game's rules.toml. Throws InputError if that cannot be read.
pb::Catalogue editor_catalogue(const BoardNeeds& needs);

struct MapViewOptions {
  bool names_regions = false;
  bool dims_loose_land = false;  ///< That which is in no region.
};

View view_of(const HexMap& map, const BoardNeeds& needs, MapViewOptions viewing);

/// One line on all that is there.
std::string describe_tile(const HexMap& map, PlaceId tile);

}  // namespace redoubt
