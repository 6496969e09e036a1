// The fixed part of a match of Conquest: its board, its numbers and its settings.
#pragma once

#include <string>
#include <vector>

#include "server/rules/game_source.hpp"
#include "server/rules/graph.hpp"

namespace redoubt::conquest {

using Armies = std::int64_t;

inline constexpr std::string_view kSea = "sea";
inline constexpr std::string_view kImpassable = "impassable";
inline constexpr int kDieSides = 6;

struct Region {
  std::string name;
  std::vector<PlaceId> places;  ///< Its land.
  int bonus = 0;
};

struct Data {
  Graph graph;
  IdVector<PlaceId, std::string> names;
  PlaceSet passable;
  PlaceSet land;
  std::vector<Region> regions;
  IdVector<PlaceId, int> region_numbers;  ///< -1 for none.

  std::size_t seats = 0;
  std::uint32_t team_size = 1;
  std::uint32_t rounds = 0;
  bool fog = true;
  bool rolls_every_army = false;

  int income = 0;
  int land_to_win = 0;  ///< In places.
  int places_dealt = 0;
  int spacing = 0;
  int dealt_armies = 0;
  int neutral_armies = 0;
  int sea_armies = 0;
  int attacker_faces = 0;  ///< How many faces of a die kill.
  int defender_faces = 0;
  int most_dice = 0;

  IdRange<Seat> all_seats() const { return IdRange<Seat>(seats); }
  std::uint32_t team_of(Seat seat) const { return index_of(seat) / team_size; }
  std::uint32_t teams() const { return team_of(static_cast<Seat>(seats - 1)) + 1; }

  /// A seat is its own ally.
  bool are_allies(Seat one, Seat other) const {
    return is_player(one) && is_player(other) && team_of(one) == team_of(other);
  }

  /// Null for none.
  const Region* region_of(PlaceId place) const {
    const int number = region_numbers[place];
    return number < 0 ? nullptr : &regions[static_cast<std::size_t>(number)];
  }
};

/// Also lists the sides and the settings in the catalogue. Throws InputError.
Data read_data(const GameSource& source, pb::Catalogue& catalogue);

}  // namespace redoubt::conquest
