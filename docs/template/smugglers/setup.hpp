// All that is fixed for a match: the board, the numbers in rules.toml, and the names of things.
#pragma once

#include <string>

#include "proto/catalogue.pb.h"
#include "server/rules/game_source.hpp"
#include "server/rules/graph.hpp"
#include "smugglers/state.hpp"

namespace redoubt::smugglers {

inline constexpr int kDieSides = 6;

struct Good {
  std::string name;
  int price = 0;
};

struct Village {
  std::string name;
  bool has_tower = false;
};

struct Setup {
  /// Throws InputError, with the file and the line, for a fault in the data.
  explicit Setup(const GameSource& source);

  std::uint32_t seats() const { return static_cast<std::uint32_t>(catalogue.sides_size()); }
  /// Trays are numbered after the board's places.
  PlaceId tray_of(Seat seat) const { return static_cast<PlaceId>(roads.size() + index_of(seat)); }

  pb::Catalogue catalogue;
  Graph roads;
  IdVector<PlaceId, Village> villages;
  IdVector<GoodId, Good> goods;
  std::uint32_t rounds = 0;
  int hand_size = 0;
  int base_risk = 0;
  int tower_risk = 0;
  int informer_risk = 0;
};

}  // namespace redoubt::smugglers
