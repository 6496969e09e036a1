// What a seat may do next, given its draft and what it has selected.
#pragma once

#include "server/games/frontier/sketch.hpp"

namespace redoubt::frontier {

Options options_of(const Sketch& sketch, Selection selection);

/// An option for the command, which is unavailable if the sketch would refuse it.
Option offer(const Sketch& sketch, Command command, std::string label, std::string about = "");

void add_unit_options(const Sketch& sketch, const Unit& unit, PlaceId aim,
                      std::vector<Option>& options);
void add_region_options(const Sketch& sketch, const Province& province,
                        std::vector<Option>& options);
void add_exchange_options(const Sketch& sketch, std::vector<Option>& options);

/// To shut a piece down, or to reopen it.
Option switch_option(const Sketch& sketch, PieceId piece, Kind kind, Activity activity);

}  // namespace redoubt::frontier
