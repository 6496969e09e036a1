// A match of Frontier at one moment, and ways to find things in it.
#pragma once

#include <algorithm>
#include <memory>
#include <string>
#include <vector>

#include "common/hex/hex_map.hpp"
#include "server/games/frontier/data.hpp"
#include "server/rules/place_set.hpp"

namespace redoubt::frontier {

struct Deposit {
  PlaceId place{};
  Resource resource{};
  bool is_hidden = false;  ///< Until its region is prospected.
  int level = 1;           ///< The highest that an extractor on it can reach.
};

/// The ground, which never changes.
struct Land {
  HexGrid grid;
  IdVector<PlaceId, Terrain> terrain;
  IdVector<PlaceId, RegionId> regions;
  IdVector<RegionId, std::string> names{1};  ///< The first stands for no region.
  std::vector<Deposit> deposits;             ///< In order of place.
  std::int64_t seed = -1;                    ///< -1 if it was not generated, or is still secret.
};

/// An inactive piece lacks supply, and an unskilled one skilled manpower.
enum class Activity : std::uint8_t { kActive, kInactive, kShutDown, kUnskilled };

/// A standing order for which the unit chooses its own way in each turn.
enum class Task : std::uint8_t { kNone, kExplore, kMarch, kRally };

/// A set of seats.
using SeatBits = std::uint8_t;
constexpr SeatBits bit_of(Seat seat) {
  return is_player(seat) ? static_cast<SeatBits>(1U << index_of(seat)) : SeatBits{};
}
inline constexpr SeatBits kAllSeats = 0x3F;

/// A tile holds one unit at most. A pirate's owner is nobody, and its home is its camp.
struct Unit {
  PieceId id{};
  Kind kind{};
  Seat owner{};
  PlaceId place{};
  int health = 0;
  int experience = 0;
  // These are known to its owner alone.
  int points = 0;
  PlaceId home = kNowhere;  ///< The centre whose region supplies it.
  Activity activity{};
  bool is_watching = false;
  PlaceId site = kNowhere;     ///< Where it works, or is going to.
  std::vector<PlaceId> route;  ///< What is left of its standing order; the goal is last.
  std::uint32_t row = 0;       ///< In the save.
  int allowance = 0;           ///< The tiles that it may yet walk to its goal without asking.
  Task task{};
  PlaceId target = kNowhere;  ///< Of its task.
  PieceId carrier{};          ///< Of a passenger, whose place is nowhere.

  // These are seen with it.
  Kit kit{};
  int stress = 0;
  Morale morale{};

  // These are in Knowledge only as far as the viewer made them so.
  int fired_from = -1;  ///< The side of its tile that shots have come from since its turn began.
  Seat fired_by = kNobody;
  SeatBits spotted_by = 0;  ///< Who sees through its camouflage, until it moves.

  bool has_orders() const {
    return is_watching || site != kNowhere || !route.empty() || task != Task::kNone;
  }
  void drop_orders() {
    is_watching = false;
    site = target = kNowhere;
    task = Task::kNone;
    route.clear();
  }
  /// A detour may be about twice as long as the route that was ordered.
  static int allowance_for(std::size_t tiles) { return 2 * static_cast<int>(tiles) + 4; }
  void set_route(std::vector<PlaceId> tiles) {
    allowance = allowance_for(tiles.size());
    route = std::move(tiles);
  }
  bool operator==(const Unit&) const = default;
};

/// A tile holds one building at most, which belongs to whoever holds the region, unless it is a
/// camp or a flag. Of buildings, only a centre sees.
struct Building {
  PlaceId place{};
  Kind kind{};
  Seat owner{};
  int work_left = 0;  ///< Above 0 while it is a site.
  int garrison = 0;
  Activity activity{};
  std::uint32_t seen_round = 0;  ///< Of one that is remembered.
  std::uint32_t row = 0;         ///< In the save.
  int level = 1;                 ///< Of an extractor.
  bool has_fired = false;        ///< Its garrison, since its owner's turn began.

  bool is_site() const { return work_left > 0; }
  bool is_working() const { return !is_site() && activity == Activity::kActive; }
  bool operator==(const Building&) const = default;
};

/// A tile holds one at most.
struct Trap {
  PlaceId place{};
  Seat owner{};
  SeatBits known_by = 0;  ///< With its owner.
  std::uint32_t row = 0;  ///< In the save.
  bool operator==(const Trap&) const = default;
};

struct Trainee : Recruit {
  Goods paid;
  bool operator==(const Trainee&) const = default;
};

struct Exchange {
  PlaceId to{};  ///< A centre.
  Resource resource{};
  int ordered = 0;
  int sent = 0;  ///< At the end of its owner's last turn.
  bool operator==(const Exchange&) const = default;
};

/// A region that has a centre.
struct Province {
  PlaceId centre{};
  Seat owner{};
  Goods stock;
  std::array<int, 3> levels{};  ///< How often each Upgrade has been bought.
  std::vector<Trainee> queue;
  int trained = 0;                  ///< Turns done on the first of them.
  std::vector<Exchange> exchanges;  ///< Those that it sends, in order of `to` and resource.
  int farm_cap = 0;                 ///< Before any upgrade.
  bool is_capital = false;          ///< Whether a faction began here.
  PlaceId rally = kNowhere;         ///< Where its new units go.

  int level(Upgrade upgrade) const { return levels[index_of(upgrade)]; }
  bool operator==(const Province&) const = default;
};

/// What one side has found out.
struct Memory {
  struct Region {
    Seat holder = kNobody;  ///< When any of its tiles was last in sight.
    bool is_prospected = false;
    bool has_camp = false;
    bool operator==(const Region&) const = default;
  };
  PlaceSet explored;
  PlaceSet sight;  ///< In the side's own turn it only grows.
  IdVector<RegionId, Region> regions;
  std::vector<Building> buildings;  ///< Those of other sides as last seen, in order of place.
  std::uint32_t units_raised = 0;
  std::vector<PlaceId> heard;  ///< Roughly where it has heard firing since its last turn.
  bool operator==(const Memory&) const = default;
};

struct State {
  std::shared_ptr<const Land> land;
  std::uint32_t round = 1;
  Seat seat{};    ///< Whose turn it is.
  int lists = 0;  ///< How many it has played in this turn.
  Weather weather{};
  bool is_over = false;
  std::uint32_t out = 0;            ///< A bit for each seat that has lost.
  std::vector<Unit> units;          ///< In order of owner and id.
  std::vector<Building> buildings;  ///< In order of place.
  std::vector<Province> provinces;  ///< In order of founding.
  IdVector<Seat, Memory> memories;
  std::vector<Unit> passengers;  ///< In order of owner and id.
  std::vector<Trap> traps;       ///< In order of place.
  IdVector<Seat, int> factions;  ///< Each a position in the data's.
  bool is_mustering = false;     ///< Before a battle, while the sides buy their squads.
  Weather prevailing{};          ///< In a battle.

  bool is_out(Seat side) const { return (out & bit_of(side)) != 0; }
  RegionId region_of(PlaceId tile) const { return land->regions[tile]; }
  const std::string& region_name(PlaceId tile) const { return land->names[region_of(tile)]; }
};

// Each of these gives null if there is none. What they give is const if the State is.

template <class List, class Test>
auto* first_where(List& list, Test test) {
  const auto found = std::ranges::find_if(list, test);
  return found == list.end() ? nullptr : &*found;
}

/// For a list that is in order of place.
template <class List>
auto* entry_at(List& list, PlaceId tile) {
  const auto found =
      std::ranges::lower_bound(list, tile, {}, [](const auto& entry) { return entry.place; });
  return found != list.end() && found->place == tile ? &*found : nullptr;
}

template <class AnyState>
auto* unit_at(AnyState& state, PlaceId tile) {
  return first_where(state.units, [&](const Unit& unit) { return unit.place == tile; });
}

template <class AnyState>
auto* unit_of(AnyState& state, Seat owner, PieceId id) {
  return first_where(state.units,
                     [&](const Unit& unit) { return unit.id == id && unit.owner == owner; });
}

template <class AnyState>
auto* building_at(AnyState& state, PlaceId tile) {
  return entry_at(state.buildings, tile);
}

/// Any handle may be asked about.
template <class AnyState>
auto* building_of(AnyState& state, Seat owner, PieceId id) {
  auto* found = building_at(state, PlaceId{index_of(id) / 2});
  return found && found->owner == owner && building_handle(found->place) == id ? found : nullptr;
}

/// The province whose region the tile is in.
template <class AnyState>
auto* province_at(AnyState& state, PlaceId tile) {
  const RegionId region = state.region_of(tile);
  return first_where(state.provinces,
                     [&](const Province& each) { return state.region_of(each.centre) == region; });
}

/// The same, if it is the seat's. Any tile may be asked about.
template <class AnyState>
auto* province_of(AnyState& state, Seat owner, PlaceId tile) {
  auto* found = state.land->grid.has(tile) ? province_at(state, tile) : nullptr;
  return found && found->owner == owner ? found : nullptr;
}

/// These keep the lists in order, and give the piece a row. The first gives it its handle.
Unit& add_unit(State& state, Unit unit);
Building& add_building(State& state, Building building);
void add_trap(State& state, Seat owner, PlaceId tile);

/// Puts a unit that has its handle among others, in order.
Unit& insert_unit(std::vector<Unit>& units, Unit unit);

/// A unit at full strength.
Unit fresh_unit(const Data& data, Recruit recruit, Seat owner, PlaceId tile, PlaceId home);

/// Nobody's has no strength and no weakness.
inline const FactionSpec& faction_of(const Data& data, const State& state, Seat seat) {
  return data
      .factions[state.factions.has(seat) ? static_cast<std::size_t>(state.factions[seat]) : 0];
}

/// Calls `visit` with each of the seat's units, and then with each of its passengers.
template <class AnyState, class Visit>
void for_each_unit(AnyState& state, Seat seat, Visit visit) {
  for (auto* list : {&state.units, &state.passengers}) {
    for (auto& unit : *list) {
      if (unit.owner == seat) visit(unit);
    }
  }
}

/// The side of the first tile that faces the second, as in kHexDirections.
int side_toward(const HexGrid& grid, PlaceId from, PlaceId to);

/// The tile that lies in the middle of some, of which there must be at least one.
PlaceId middle_of(const HexGrid& grid, std::span<const PlaceId> tiles);

/// Whose centre stands in each region.
IdVector<RegionId, Seat> holders_of(const State& state);

/// What another side remembers of it after this round.
Building as_remembered(const Building& building, std::uint32_t round);

/// The seat's centre that is nearest to the tile, or kNowhere.
PlaceId nearest_centre(const State& state, Seat seat, PlaceId tile);

}  // namespace redoubt::frontier
