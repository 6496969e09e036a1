// A match of Frontier at one moment, and ways to find things in it.
#pragma once

#include <algorithm>
#include <memory>
#include <string>
#include <vector>

#include "common/hex/hex_map.hpp"
#include "server/games/frontier/goods.hpp"
#include "server/rules/place_set.hpp"

namespace redoubt::frontier {

struct Deposit {
  PlaceId place{};
  Resource resource{};
  bool is_hidden = false;  ///< Until its region is prospected.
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

enum class Activity : std::uint8_t { kActive, kInactive, kShutDown };

/// A tile holds one unit at most.
struct Unit {
  PieceId id{};
  Kind kind{};
  Seat owner{};
  PlaceId place{};
  int health = 0;
  int experience = 0;
  // The rest is known to its owner alone.
  int points = 0;
  PlaceId home = kNowhere;  ///< The centre whose region supplies it.
  Activity activity{};
  bool is_watching = false;
  PlaceId site = kNowhere;     ///< Where it works, or is going to.
  std::vector<PlaceId> route;  ///< What is left of its standing order; the goal is last.
  std::uint32_t row = 0;       ///< In the save.

  bool has_orders() const { return is_watching || site != kNowhere || !route.empty(); }
  void drop_orders() {
    is_watching = false;
    site = kNowhere;
    route.clear();
  }
  bool operator==(const Unit&) const = default;
};

/// A tile holds one building at most, which belongs to whoever holds the region. Of buildings,
/// only a centre sees, bars the way or can be attacked.
struct Building {
  PlaceId place{};
  Kind kind{};
  Seat owner{};
  int work_left = 0;  ///< Above 0 while it is a site.
  int garrison = 0;
  Activity activity{};
  std::uint32_t seen_round = 0;  ///< Of one that is remembered.
  std::uint32_t row = 0;         ///< In the save.

  bool is_site() const { return work_left > 0; }
  bool is_working() const { return !is_site() && activity == Activity::kActive; }
  bool operator==(const Building&) const = default;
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
  std::array<int, 3> levels{};      ///< How often each Upgrade has been bought.
  std::vector<Kind> queue;          ///< In training, and paid for.
  int trained = 0;                  ///< Turns done on the first of them.
  std::vector<Exchange> exchanges;  ///< Those that it sends, in order of `to` and resource.

  int level(Upgrade upgrade) const { return levels[index_of(upgrade)]; }
  bool operator==(const Province&) const = default;
};

/// What one side has found out.
struct Memory {
  struct Region {
    Seat holder = kNobody;  ///< When any of its tiles was last in sight.
    bool is_prospected = false;
    bool operator==(const Region&) const = default;
  };
  PlaceSet explored;
  PlaceSet sight;  ///< In the side's own turn it only grows.
  IdVector<RegionId, Region> regions;
  std::vector<Building> buildings;  ///< Those of other sides as last seen, in order of place.
  std::uint32_t units_raised = 0;
  bool operator==(const Memory&) const = default;
};

struct State {
  std::shared_ptr<const Land> land;
  std::uint32_t round = 1;
  Seat seat{};    ///< Whose turn it is.
  int lists = 0;  ///< How many it has played in this turn.
  Weather weather{};
  bool is_over = false;
  std::uint32_t out = 0;            ///< A bit for each seat that has lost its last centre.
  std::vector<Unit> units;          ///< In order of owner and id.
  std::vector<Building> buildings;  ///< In order of place.
  std::vector<Province> provinces;  ///< In order of founding.
  IdVector<Seat, Memory> memories;

  bool is_out(Seat side) const { return (out >> index_of(side) & 1) != 0; }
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

/// These two keep the lists in order, and give the piece a row. The first gives it its handle.
Unit& add_unit(State& state, Unit unit);
Building& add_building(State& state, Building building);

/// The seat's centre that is nearest to the tile, or kNowhere.
PlaceId nearest_centre(const State& state, Seat seat, PlaceId tile);

}  // namespace redoubt::frontier
