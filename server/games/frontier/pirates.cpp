#include "server/games/frontier/pirates.hpp"

#include "server/games/frontier/combat.hpp"
#include "server/games/frontier/fire.hpp"
#include "server/games/frontier/march.hpp"
#include "server/games/frontier/movement.hpp"
#include "server/games/frontier/sight.hpp"

namespace redoubt::frontier {
namespace {

std::vector<PlaceId> camps_in_richest_regions(const Data& data, const State& state,
                                              const PirateRules& rules) {
  struct Site {
    int wealth = 0;
    std::vector<PlaceId> tiles;
  };
  const Land& land = *state.land;
  IdVector<RegionId, Site> sites(land.names.size());
  for (const Deposit& each : land.deposits)
    sites[land.regions[each.place]].wealth +=
        each.level * (each.resource == Resource::kCopper ? 2 : 1);
  for (const PlaceId tile : data.grid.tiles()) {
    const auto is_near = [&](const Province& each) {
      return state.region_of(each.centre) == land.regions[tile] ||
             data.grid.distance(each.centre, tile) < rules.apart;
    };
    if (is_passable(land.terrain[tile]) && data.terrains[land.terrain[tile]].cover == 0 &&
        entry_at(land.deposits, tile) == nullptr && std::ranges::none_of(state.provinces, is_near))
      sites[land.regions[tile]].tiles.push_back(tile);
  }
  std::ranges::stable_sort(sites, std::greater{}, &Site::wealth);
  const auto free = std::ssize(sites) - 1 - std::ssize(state.provinces);
  std::vector<PlaceId> camps;
  for (const Site& site : sites) {
    if (!site.tiles.empty() && std::ssize(camps) < free * rules.regions / 100)
      camps.push_back(middle_of(data.grid, site.tiles));
  }
  return camps;
}

/// The nearest unit that is in range of its camp, or else the nearest extractor, or else the camp.
PlaceId prey_of(const Data& data, const State& state, const Unit& pirate, int range) {
  const PlaceId camp = pirate.home != kNowhere ? pirate.home : pirate.place;
  std::pair best{std::numeric_limits<int>::max(), camp};
  const auto weigh = [&](PlaceId tile, int handicap) {
    if (data.grid.distance(camp, tile) <= range)
      best = std::min(best, {data.grid.distance(pirate.place, tile) + handicap, tile});
  };
  for (const Unit& unit : state.units) {
    const bool is_hidden =
        unit.kit == Kit::kCamouflage && data.grid.distance(pirate.place, unit.place) > 1;
    if (is_player(unit.owner) && !flies(unit.kind) && !is_hidden) weigh(unit.place, 0);
  }
  for (const Building& each : state.buildings) {
    if (each.kind == Kind::kExtractor && !each.is_site()) weigh(each.place, 2);
  }
  return best.second;
}

void plunder(Play& play, PlaceId tile, int most) {
  State& state = play.state;
  const Building* extractor = building_at(state, tile);
  if (extractor == nullptr || extractor->kind != Kind::kExtractor || extractor->is_site()) return;
  const Resource resource = entry_at(state.land->deposits, tile)->resource;
  int& stock = province_at(state, tile)->stock[resource];
  const int taken = std::min(stock, most);
  if (taken == 0) return;
  stock -= taken;
  play.tell(only(extractor->owner), News::kPlundered, {tile}, taken, tile).event.text =
      kResourceKeys[index_of(resource)];
  draw_garrison_fire(play, tile);
}

void go_raiding(Play& play, PieceId id, const PirateRules& rules) {
  const Data& data = play.data;
  State& state = play.state;
  Unit* pirate = unit_of(state, kNobody, id);
  const KindSpec& spec = data.kinds[pirate->kind];
  pirate->points = spec.moves;
  const PlaceId prey = prey_of(data, state, *pirate, rules.range);
  const Unit* victim = unit_at(state, prey);
  const bool is_a_fight = victim != nullptr && is_player(victim->owner);
  pirate->set_route(approach(data, state, *pirate, prey, is_a_fight ? spec.range : 0));
  march(play, kNobody, id, false);

  pirate = unit_of(state, kNobody, id);
  if (pirate == nullptr) return;
  pirate->route.clear();
  if (is_a_fight && !check_attack(data, state, *pirate, prey)) {
    attack(play, pirate->place, prey);
  } else {
    plunder(play, pirate->place, rules.plunder);
  }
}

}  // namespace

void pitch_camps(const Data& data, State& state) {
  if (!data.pirates) return;
  for (const PlaceId tile :
       data.edited ? data.camps : camps_in_richest_regions(data, state, *data.pirates))
    add_building(state, {tile, Kind::kCamp, kNobody, 0, data.pirates->garrison});
}

void raid(Play& play) {
  const Data& data = play.data;
  State& state = play.state;
  if (!data.pirates) return;
  const PirateRules& rules = *data.pirates;
  const int since = static_cast<int>(state.round) - rules.first_round;
  for (Building& camp : state.buildings) {
    if (camp.kind != Kind::kCamp) continue;
    camp.has_fired = false;
    camp.garrison = std::min(camp.garrison + 1, rules.garrison);
    if (since >= 0 && since % rules.every == 0 && unit_at(state, camp.place) == nullptr &&
        std::ranges::count(state.units, camp.place, &Unit::home) < rules.raiders)
      add_unit(state, fresh_unit(data, {Kind::kPirate}, kNobody, camp.place, camp.place));
  }
  std::vector<PieceId> ids;
  for (const Unit& unit : state.units) {
    if (unit.owner == kNobody) ids.push_back(unit.id);
  }
  for (const PieceId id : ids) go_raiding(play, id, rules);
}

void clear_camp(Play& play, PlaceId camp, PlaceId centre) {
  State& state = play.state;
  play.tell(onlookers(state, camp), News::kCampCleared, {camp}, state.seat, camp).piece =
      building_at(state, camp)->row;
  std::erase_if(state.buildings, [&](const Building& each) { return each.place == camp; });
  std::erase_if(state.units, [&](const Unit& each) { return each.home == camp; });
  Goods& stock = province_at(state, centre)->stock;
  stock = (stock + play.data.pirates.value_or(PirateRules{}).loot).within();
  remember(state, state.seat);
}

}  // namespace redoubt::frontier
