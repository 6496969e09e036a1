// A small match of Starfall for a test to arrange and play: nineteen stars in a row, 10 light years
// apart. Blue's home is at the first, Gold's at the last and Red's, if it plays, in the middle.
// Each home is full and fed, and nobody has a fleet, a credit, a factory or any funding.
//
// Distances are the scene's own, and nothing grows until a test says so. Prices are as shipped.
#pragma once

#include <gmock/gmock.h>

#include "proto/catalogue.pb.h"
#include "server/games/starfall/sketch.hpp"

namespace redoubt::starfall {

inline constexpr Seat kBlue{0};
inline constexpr Seat kGold{1};
inline constexpr Seat kRed{2};

constexpr PlaceId star(int number) { return static_cast<PlaceId>(number); }

/// Every star has two planets, of sizes 100 and 40 and with soil 4.
constexpr PlanetId planet(int number, std::size_t orbit = 0) {
  return planet_id(star(number), orbit);
}

/// Every empire's designs. A frigate is of size 4, and a transport has two bays.
enum Blueprint : std::uint8_t { kScout, kSettler, kFrigate, kTransport };

class Scene : public testing::Test {
 protected:
  Scene() { begin(2); }
  /// `rules` are the board's own.
  void begin(std::int64_t empires, const std::string& rules = "technologies = {}\nraces = []");

  // Arranging. Each brings sensors and the census up to date.
  /// With all the farms that it can hold.
  Colony& found(Seat seat, PlanetId id, int population);
  PieceId put(Seat seat, int at, std::vector<Stack> stacks);
  void refresh();

  /// Plays a round of lists that must be valid, by seat. The state must then be sound, and load
  /// as it was saved.
  void round(std::vector<Commands> lists = {});
  void rounds(int count);

  /// The code with which the list is refused, or nothing.
  std::string refusal(const Commands& list, Seat seat = kBlue) const;
  OrRefusal<Sketch> sketch(const Commands& list, Seat seat = kBlue) const;
  Knowledge known(Seat viewer = kBlue) const { return knowledge_of(data, state, viewer); }

  /// The arguments of each such event that the viewer was told in the last round.
  using Heard = std::vector<std::vector<std::int64_t>>;
  Heard heard(News news, Seat viewer = kBlue) const;

  Empire& blue() { return state.empires[kBlue]; }
  Empire& gold() { return state.empires[kGold]; }
  Colony& colony(PlanetId id);
  Fleet& fleet(PieceId id, Seat seat = kBlue);
  Credits cost_of(Blueprint design) const { return ship_cost(data.ships, designs_[design]); }
  Credits upkeep_of(Blueprint design) const { return ship_upkeep(data.ships, designs_[design]); }

  pb::Catalogue catalogue;
  Data data;
  State state;
  Random luck{1};
  std::vector<std::vector<Outcome>> outcomes;  ///< Of the last round, for each living empire.

 private:
  std::vector<Design> designs_{{"Scout", 1},
                               {"Settler", 8, {}, 0, true},
                               {"Frigate", 4, {{{WeaponKind::kPlain, 4}, {}}}},
                               {.name = "Transport", .size = 2, .bays = 2}};
  std::vector<Announcement> events_;
};

}  // namespace redoubt::starfall
