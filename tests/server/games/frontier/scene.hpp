// A small match of Frontier for a test to arrange and play: 24 by 5 tiles of grass, in four regions
// of six columns. Blue's centre is in the first and Gold's in the last, and nobody has a unit.
#pragma once

#include <gmock/gmock.h>

#include "common/view/event.hpp"
#include "proto/catalogue.pb.h"
#include "server/games/frontier/knowledge.hpp"

namespace redoubt::frontier {

inline constexpr Seat kBlue{0};
inline constexpr Seat kGold{1};

/// Tiles of the middle row, unless another is given, are in a straight line.
constexpr PlaceId at(int column, int row = 2) { return static_cast<PlaceId>(row * 24 + column); }
inline constexpr PlaceId kBlueCentre = at(1);
inline constexpr PlaceId kGoldCentre = at(22);

HexMap plain_map();
std::string shipped_rules();

class Scene : public testing::Test {
 protected:
  Scene() { begin(plain_map()); }
  void begin(const HexMap& map, const Settings& settings = {});

  // Arranging. Each works out sight and supply afresh.
  void lay(PlaceId tile, Terrain terrain);
  void bury(PlaceId tile, Resource resource, bool is_hidden = false);
  PieceId put(Seat seat, Kind kind, PlaceId tile);
  void refresh();
  /// Both sides forget all but their own regions and what they see now.
  void forget();

  /// Plays a list that must be valid, and gives what became of each command.
  std::vector<std::uint32_t> play(const Commands& list);
  /// The same, with a pause after it.
  std::vector<std::uint32_t> act(Commands list);
  /// Ends Blue's turn with the list, and Gold's with none.
  void round(const Commands& list = {});

  /// The code with which the list is refused, or nothing.
  std::string refusal(const Commands& list) const;
  Options options(const std::vector<PieceId>& pieces, PlaceId aim = kNowhere,
                  PlaceId place = kNowhere, const Commands& draft = {}) const;
  View view(Seat viewer = kBlue) const;
  /// What the viewer was told in the last step.
  std::vector<std::string> news(Seat viewer) const;
  bool sees(Seat seat, PlaceId tile) const { return state.memories[seat].sight.has(tile); }

  Unit& unit(PieceId id, Seat seat = kBlue);
  Building& building(PlaceId tile);
  Province& province(PlaceId tile = kBlueCentre);

  pb::Catalogue catalogue;
  Data data;
  State state;
  std::uint32_t shot_roll = 1;     ///< A hit.
  std::uint32_t weather_roll = 1;  ///< Clear.
  Audience stirred;

 private:
  Dice dice() const;

  Lexicon lexicon_;
  std::vector<Announcement> events_;
};

}  // namespace redoubt::frontier
