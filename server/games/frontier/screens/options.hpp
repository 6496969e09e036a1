// What a seat may do next, given its draft and what it has selected.
#pragma once

#include "server/games/frontier/sketch.hpp"

namespace redoubt::frontier {

Options options_of(const Sketch& sketch, Selection selection);

/// An option for the command, which is unavailable if the sketch would refuse it.
Option offer(const Sketch& sketch, Command command, std::string label, std::string about = "",
             std::string detail = "");

void add_unit_options(const Sketch& sketch, const Unit& unit, PlaceId aim,
                      std::vector<Option>& options);
void add_region_options(const Sketch& sketch, const Province& province,
                        std::vector<Option>& options);
void add_exchange_options(const Sketch& sketch, std::vector<Option>& options);
/// To have the resource sent from whichever other region can best spare it.
Option import_option(const Sketch& sketch, const Province& province, Resource resource);
/// For two units or more.
void add_group_options(const Sketch& sketch, std::span<const Unit> group, PlaceId aim,
                       std::vector<Option>& options);
/// What the unit can do where it stands, or nearby, with no target to pick.
void add_tasks(const Sketch& sketch, const Unit& unit, std::vector<Option>& options);
void add_muster_options(const Sketch& sketch, Selection selection, std::vector<Option>& options);

/// An attack that may begin with a move. Nothing if the unit cannot fire at the tile in this turn.
std::optional<Option> attack_option(const Sketch& sketch, const Unit& unit, const HexReach& reach,
                                    PlaceId target);

/// The commands of a job that is done from the tile or beside it, with the walk there first if one
/// is needed. Empty if the unit cannot get there with a point to spare.
Commands after_walking(const Sketch& sketch, const Unit& unit, Command job);

/// The nearest few centres, camps and flags of others that the seat knows of.
std::vector<PlaceId> objectives_near(const Sketch& sketch, PlaceId tile);

/// To shut a piece down, or to reopen it.
Option switch_option(const Sketch& sketch, PieceId piece, Kind kind, Activity activity);

}  // namespace redoubt::frontier
