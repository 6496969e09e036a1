// The words that panels, options and notes share.
#pragma once

#include <string>

#include "server/games/starfall/knowledge.hpp"
#include "server/rules/amounts.hpp"

namespace redoubt::starfall {

inline constexpr std::array<const char*, 4> kWorksNames{"Factories", "Laboratories", "Farms",
                                                        "Bases"};
inline constexpr std::array<const char*, 4> kPactNames{"War", "Peace", "Trade pact", "Alliance"};
inline constexpr std::array<const char*, 5> kTechNames{"Range", "Speed", "Weapons", "Overrun",
                                                       "Interest"};

/// Adds to a list of phrases that may still be empty.
void add_phrase(std::string& list, std::string_view phrase, std::string_view between = ", ");

std::string side_name(const Data& data, Seat seat);

/// A star that is unexplored goes by its number, as on the board.
std::string star_name(const Knowledge& known, PlaceId star);
std::string planet_name(const Knowledge& known, PlanetId planet);
std::string fleet_name(PieceId fleet);

/// "2 Scout, 1 Frigate".
std::string ships_in_words(const Empire& owner, std::span<const Stack> stacks);

/// Where the fleet is going and what it will do there.
std::string mission_in_words(const Data& data, const Knowledge& known, const Fleet& fleet);

std::string design_in_words(const Data& data, const Empire& owner, const Design& design);
std::string goods_in_words(const Knowledge& known, const Goods& goods);
std::string repayment_in_words(const Data& data, Credits lent);

/// What a field gives at a level, such as "24 light years".
std::string benefit_in_words(const Data& data, Tech tech, int level);

/// Such as "+15% growth. −25% research."
std::string boosts_in_words(const Data& data, const Boosts& boosts);

std::string doctrine_in_words(Doctrine doctrine);

/// The rules, for the catalogue.
std::string help_text(const Data& data);

}  // namespace redoubt::starfall
