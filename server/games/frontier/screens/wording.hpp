// The words that panels, options and notes share.
#pragma once

#include <string>

#include "server/games/frontier/data.hpp"
#include "server/games/frontier/state.hpp"
#include "server/rules/amounts.hpp"

namespace redoubt::frontier {

std::string_view key_of(Kind kind);
std::string_view key_of(Resource resource);
std::string_view in_words(Activity activity);

std::string_view in_words(Morale morale);

/// Of the kit if there is one, or else of the kind.
const std::string& name_of(const Data& data, const Recruit& recruit);
std::string lower_case(std::string name);

/// Health, moves and weapon, of a unit that has just been trained.
std::string figures_of(const Data& data, Recruit recruit);
/// What the kit does, and what counters it.
std::string about_kit(const Data& data, Kit kit);
/// Its strength and then its weakness.
std::string about_faction(const FactionSpec& faction);

/// The tile's region, as far as the State has it.
std::string where_is(const State& state, const Memory& memory, PlaceId tile);
/// "here", or "3 tiles north-east".
std::string bearing(const HexGrid& grid, PlaceId from, PlaceId to);
/// "Westmark", "the camp in Westmark" or "the flag".
std::string objective_name(const State& state, const Memory& memory, PlaceId tile);
/// What one of the viewer's units has been told to do, or nothing.
std::string doing(const State& state, const Unit& unit);

/// The name of the upgrade, as something to do.
std::string_view name_of(Upgrade upgrade);

/// Why work on one of the viewer's sites is slowed or halted, or nothing.
std::string_view site_trouble(const Data& data, const State& state, const Building& site);

int percent_built(const Data& data, const Building& site);

}  // namespace redoubt::frontier
