// The jobs of `redoubt-map` that only hex boards have.
#pragma once

#include "client/mapper/commands.hpp"
#include "common/board/board_needs.hpp"
#include "common/hex/hex_generator.hpp"

namespace redoubt {

/// In the order of HexRecipe::Form.
inline constexpr std::array<std::string_view, 3> kFormKeys{"rectangle", "continents", "hexagon"};

/// With the game's own kinds of deposit, and a line about how it was made.
HexMap generate_for(const BoardNeeds& needs, HexRecipe recipe);

bool generate_hex_board(const MapRequest& request, const HexRecipe& recipe, std::ostream& out,
                        std::ostream& log);

/// Becomes the editor, which is a program of its own so that this one runs with no desktop
/// libraries. It comes back only by throwing.
[[noreturn]] void edit_board(const MapRequest& request);

}  // namespace redoubt
