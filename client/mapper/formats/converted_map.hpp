// A map from another program's files, and the drawing and the sheet that make a board of it.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "common/board/board_needs.hpp"
#include "common/geometry/shape.hpp"

namespace redoubt {

struct ConvertedMap {
  struct Place {
    std::string name;  ///< As the map has it, so it may be that of another.
    Shape shape;       ///< Valid, and never empty.
    std::string terrain;
    std::vector<std::uint32_t> neighbours;  ///< Ascending.
  };

  std::string name;  ///< May be empty.
  std::vector<Place> places;
  std::vector<std::string> layers;  ///< What else could have been chosen,
  std::string layer;                ///< and what was.
};

/// The name of each place on the board: printable, never empty, and numbered if it is repeated.
std::vector<std::string> board_names(const ConvertedMap& map);

std::string drawing_of(const ConvertedMap& map);

/// It has only those terrains that the game allows.
std::string sheet_of(const ConvertedMap& map, const BoardNeeds& needs);

}  // namespace redoubt
