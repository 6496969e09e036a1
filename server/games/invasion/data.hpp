// All that is fixed for a match: the numbers of rules.toml, the settings and the board's facts.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "server/games/invasion/force.hpp"
#include "server/games/invasion/vocabulary.hpp"
#include "server/rules/graph.hpp"

namespace redoubt {
class GameSource;
namespace pb {
class Catalogue;
}
}  // namespace redoubt

namespace redoubt::invasion {

inline constexpr std::size_t kMostSides = 4;
inline constexpr int kLargestStack = 12;
inline constexpr int kMostRounds = 100;
inline constexpr Seat kDefender{0};

enum class Team : std::uint8_t { kDefence, kInvaders };
inline constexpr auto kTeams = std::to_array({Team::kDefence, Team::kInvaders});

constexpr Team team_of(Seat side) { return side == kDefender ? Team::kDefence : Team::kInvaders; }
constexpr Team foe_of(Team team) {
  return team == Team::kDefence ? Team::kInvaders : Team::kDefence;
}
constexpr const char* key_of(Team team) { return team == Team::kDefence ? "defender" : "invaders"; }

template <class Value>
struct ByTeam {
  std::array<Value, kTeams.size()> values{};
  Value& operator[](Team team) { return values[index_of(team)]; }
  const Value& operator[](Team team) const { return values[index_of(team)]; }
  bool operator==(const ByTeam&) const = default;
};

struct KindData {
  std::string name;
  int die = 0;
  int move = 0;
};

struct SideData {
  std::string key;
  std::string name;
  std::string colour;
  std::string emblem;
  Force army;
  std::size_t first_row = 0;  ///< Of its pieces in the State.
  std::size_t pieces = 0;
  PlaceSet zones;
  PlaceSet open;  ///< The territories and its own zones.
  PlaceId staging{};
  PlaceId fallen{};  ///< The defender's reserve, or an invader's losses.
};

enum class CardId : std::uint16_t {};

struct Card {
  enum class Effect : std::uint8_t { kMuster, kStrike, kRedeploy, kLasers };
  std::string name;
  std::string story;
  std::string rule;  ///< What it does, in words made from its numbers.
  Effect effect{};
  int amount = 0;  ///< Units, shots, or how much lower a laser may roll.
  std::vector<Kind> kinds;
  PlaceSet area;
  bool behind_lines = false;  ///< Whether it may retake empty occupied territory.
};

struct Tip {
  Seat side{};
  Phase decision{};
  std::uint32_t round = 0;  ///< 0 for any.
  std::string title;
  std::string text;
  std::vector<PlaceId> places;
  bool explains_dice = false;
};

/// A die, and the least roll that kills.
struct Shot {
  int die = 0;
  int kills_on = 0;
};

struct Data {
  Graph graph;
  IdVector<PlaceId, std::string> place_names;
  PlaceSet territories;  ///< Every place but the zones.
  PlaceSet cities;
  PlaceSet cover;  ///< Cities and mountains.
  PlaceSet resources;

  IdVector<Seat, SideData> sides;
  ByKind<KindData> kinds;
  KindOrder largest_first{};
  /// For each class that fires, the kinds that it hits, first to last.
  std::array<KindOrder, kFiringOrder.size()> victims{};
  int lone_partisan_die = 0;

  int stack_limit = 0;
  int setup_per_city = 0;
  Force first_wave;
  int later_waves = 0;

  int kills_on = 0;
  int kills_in_cover_on = 0;
  int drives_off_on = 0;  ///< This roll or less.
  Shot laser;
  Shot strike;
  int lasers_a_turn = 0;
  int cards_a_turn = 0;
  int cards_a_city = 0;
  IdVector<CardId, Card> cards;
  std::vector<Tip> tips;

  bool fog = true;
  bool together = false;  ///< Whether the invaders share one turn.
  int air_sight = 0;
  int rounds = 0;
  int cities_to_win = 0;
  int city_points = 0;
  int laser_points = 0;
  int resource_points = 0;

  std::size_t places_and_trays() const { return graph.size() + 2 * sides.size(); }
  const std::string& name(PlaceId place) const { return place_names[place]; }
  const std::string& name(Kind kind) const { return kinds[kind].name; }
  const std::string& name(Seat side) const { return sides[side].name; }
};

/// Lists the settings in the catalogue. Throws InputError for a fault in data, board or settings.
Data read_data(const GameSource& source, pb::Catalogue& catalogue);

}  // namespace redoubt::invasion
