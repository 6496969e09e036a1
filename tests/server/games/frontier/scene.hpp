// A small match of Frontier for a test to arrange and play: 24 by 5 tiles of grass, in four regions
// of six columns. Blue's centre is in the first and Gold's in the last, and nobody has a unit.
#pragma once

#include <gmock/gmock.h>

#include "common/view/event.hpp"
#include "proto/board.pb.h"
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

/// The data of release 0.1.0, from the match that is kept of it.
std::string first_rules();

/// With the data of 0.1.0, which has the rules that every match has and no others.
class Scene : public testing::Test {
 protected:
  explicit Scene(std::string rules = first_rules()) : rules_(std::move(rules)) {
    begin(plain_map());
  }
  void begin(const HexMap& map, const Settings& settings = {}) { begin(board_of(map), settings); }
  void begin(const pb::Board& board, const Settings& settings);

  // Arranging. Each works out sight and supply afresh.
  void lay(PlaceId tile, Terrain terrain);
  void bury(PlaceId tile, Resource resource, bool is_hidden = false, int level = 1);
  PieceId put(Seat seat, Kind kind, PlaceId tile);
  /// Infantry with the kit.
  PieceId put(Seat seat, Kit kit, PlaceId tile);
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
  /// The one option with this label.
  static Option labelled(const Options& offered, std::string_view label);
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
  std::string rules_;
};

/// With today's data. Its tests take their numbers from that, so that tuning breaks none.
class Campaign : public Scene {
 protected:
  Campaign() : Scene(shipped_rules()) { simplify(); }

  /// No factions, and supply and skilled manpower for whatever a test puts down.
  void simplify() {
    data.centre_supply = 30;
    data.factions.resize(1);
    for (Province& each : state.provinces) each.levels[index_of(Upgrade::kCentre)] = 3;
  }

  const KindSpec& spec(Kind kind) const { return data.kinds[kind]; }
  bool shows(Seat viewer, PieceId piece) const {
    const View seen = view(viewer);
    return find_entry(seen.pieces, piece) != nullptr;
  }
};

}  // namespace redoubt::frontier
