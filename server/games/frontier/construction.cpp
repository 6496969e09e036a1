#include "server/games/frontier/construction.hpp"

#include "server/games/frontier/spotting.hpp"
#include "server/games/frontier/supply.hpp"
#include "server/games/frontier/work.hpp"

namespace redoubt::frontier {
namespace {

/// The free tile of the region that is nearest to its centre, or kNowhere.
PlaceId annex_tile(const State& state, const Province& province) {
  const HexGrid& grid = state.land->grid;
  const RegionId region = state.region_of(province.centre);
  const auto is_free = [&](PlaceId tile) {
    return tile != kNowhere && state.region_of(tile) == region &&
           building_at(state, tile) == nullptr &&
           known_deposit(state, province.owner, tile) == nullptr;
  };
  for (const PlaceId tile : grid.neighbours(province.centre)) {
    if (is_free(tile)) return tile;
  }
  PlaceId best = kNowhere;
  for (const PlaceId tile : grid.tiles()) {
    if (is_free(tile) && (best == kNowhere || grid.distance(province.centre, tile) <
                                                  grid.distance(province.centre, best)))
      best = tile;
  }
  return best;
}

void free_workers(State& state, PlaceId site) {
  for (Unit& unit : state.units) {
    if (unit.site == site) unit.drop_orders();
  }
}

}  // namespace

Verdict check_found(const Data& data, const State& state, const Unit& unit) {
  if (unit.kind != Kind::kSettler)
    return refuse("not_a_settler", "Only a settler founds a centre.");
  if (!state.memories[unit.owner].explored.has(unit.place))
    return refuse("unexplored", "It must see the ground first.");
  if (state.memories[unit.owner].regions[state.region_of(unit.place)].has_camp) {
    return refuse("pirates", "Pirates hold {}. Destroy their camp first.",
                  state.region_name(unit.place));
  }
  if (state.memories[unit.owner].regions[state.region_of(unit.place)].holder != kNobody ||
      building_at(state, unit.place) != nullptr)
    return refuse("region_held", "{} has a centre already.", state.region_name(unit.place));
  if (known_deposit(state, unit.owner, unit.place) != nullptr)
    return refuse("on_deposit", "A centre here would bury the deposit.");
  return check_can_work(data, unit);
}

void found_centre(const Data& data, State& state, Seat seat, PlaceId tile) {
  add_building(state, {tile, Kind::kCentre, seat, 0, data.garrison_base});
  const Farmland* farmland = farmland_of(data, state, state.region_of(tile));
  state.provinces.push_back(
      {.centre = tile,
       .owner = seat,
       .stock = data.founding_stock,
       .farm_cap = farmland != nullptr ? farmland->cap : data.upgrades[Upgrade::kFields].base});
  state.memories[seat].regions[state.region_of(tile)].holder = seat;
}

const Deposit* known_deposit(const State& state, Seat seat, PlaceId tile) {
  const Deposit* deposit = entry_at(state.land->deposits, tile);
  const Memory& memory = state.memories[seat];
  const bool is_known =
      deposit != nullptr && memory.explored.has(tile) &&
      (!deposit->is_hidden || memory.regions[state.region_of(tile)].is_prospected);
  return is_known ? deposit : nullptr;
}

Verdict check_site(const Data& data, const State& state, const Unit& unit, PlaceId tile,
                   Kind kind) {
  if (province_of(state, unit.owner, tile) == nullptr)
    return refuse("not_your_region", "You can build only in a region of your own.");
  if (building_at(state, tile) != nullptr)
    return refuse("built_on", "That tile has a building already.");
  if (sees_enemy_at(state, unit.owner, tile))
    return refuse("enemy_held", "An enemy holds that tile.");
  if (data.kinds[unit.kind].labour == 0) return refuse("wrong_piece", "This unit cannot build.");
  if (data.kinds[kind].needs_worker && unit.kind != Kind::kWorker)
    return refuse("needs_worker", "Only a worker can begin this.");
  const bool has_deposit = known_deposit(state, unit.owner, tile) != nullptr;
  if (kind == Kind::kExtractor)
    return has_deposit ? Verdict() : refuse("no_deposit", "An extractor stands on a deposit.");
  if (has_deposit) return refuse("on_deposit", "A farm here would bury the deposit.");
  if (data.terrains[state.land->terrain[tile]].farm_supply == 0)
    return refuse("barren", "Nothing grows on that tile.");
  return std::nullopt;
}

bool is_at_site(const State& state, const Unit& unit) {
  return unit.site != kNowhere && state.land->grid.distance(unit.place, unit.site) <= 1;
}

int labour_at(const Data& data, const State& state, const Building& site) {
  int labour = 0;
  bool is_led = !data.kinds[site.kind].needs_worker;
  for (const Unit& unit : state.units) {
    if (unit.site != site.place || !is_at_site(state, unit) || check_can_work(data, unit)) continue;
    labour += data.kinds[unit.kind].labour;
    is_led = is_led || unit.kind == Kind::kWorker;
  }
  return is_led ? labour : 0;
}

std::vector<PlaceId> work_on_sites(const Data& data, State& state, Seat seat) {
  std::vector<PlaceId> finished;
  for (Building& site : state.buildings) {
    if (site.owner != seat || !site.is_site()) continue;
    Goods& stock = province_at(state, site.place)->stock;
    const Goods cost = data.kinds[site.kind].cost;
    for (int labour = labour_at(data, state, site);
         labour > 0 && site.is_site() && stock.covers(cost); --labour) {
      stock -= cost;
      --site.work_left;
    }
    if (site.is_site()) continue;
    free_workers(state, site.place);
    finished.push_back(site.place);
  }
  return finished;
}

void remove_building(State& state, PlaceId tile) {
  std::erase_if(state.buildings, [&](const Building& each) { return each.place == tile; });
  free_workers(state, tile);
}

Goods upgrade_cost(const Data& data, const Province& province, Upgrade upgrade) {
  return data.upgrades[upgrade].cost * (province.level(upgrade) + 1);
}

Verdict check_upgrade(const Data& data, const State& state, const Province& province,
                      Upgrade upgrade) {
  if (province.level(upgrade) >= data.upgrades[upgrade].most)
    return refuse("fully_upgraded", "This cannot be upgraded further.");
  if (Verdict refusal = check_stock(state, province, upgrade_cost(data, province, upgrade)))
    return refusal;
  if (upgrade == Upgrade::kCentre && annex_tile(state, province) == kNowhere)
    return refuse("no_room", "{} has no free tile.", state.region_name(province.centre));
  return std::nullopt;
}

void buy_upgrade(const Data& data, State& state, Province& province, Upgrade upgrade) {
  province.stock -= upgrade_cost(data, province, upgrade);
  const auto level = static_cast<std::size_t>(province.levels[index_of(upgrade)]++);
  if (upgrade == Upgrade::kCentre)
    add_building(state, {annex_tile(state, province), kAnnexes[level], province.owner});
}

Goods improvement_cost(const Data& data, const Building& extractor) {
  return data.deposits ? data.deposits->improvement * extractor.level : Goods{};
}

Verdict check_improvement(const Data& data, const State& state, const Building& extractor) {
  if (extractor.kind != Kind::kExtractor || extractor.is_site())
    return refuse("wrong_piece", "Only a finished extractor can be improved.");
  if (extractor.level >= entry_at(state.land->deposits, extractor.place)->level)
    return refuse("fully_upgraded", "Its deposit has no more to give.");
  return check_stock(state, *province_at(state, extractor.place),
                     improvement_cost(data, extractor));
}

Verdict check_stock(const State& state, const Province& province, Goods cost) {
  if (province.stock.covers(cost)) return std::nullopt;
  return refuse("short_of_stock", "{} is short of {}.", state.region_name(province.centre),
                in_words((cost - province.stock).within()));
}

}  // namespace redoubt::frontier
