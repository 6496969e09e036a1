#include "server/games/frontier/bot/works.hpp"

#include "server/games/frontier/supply.hpp"

namespace redoubt::frontier::bot {
namespace {

std::vector<Building> sites_in(const Orders& orders, PlaceId centre) {
  const State& state = orders.state();
  std::vector<Building> sites;
  for (const Building& building : state.buildings) {
    if (building.is_site() && state.region_of(building.place) == state.region_of(centre)) {
      sites.push_back(building);
    }
  }
  return sites;
}

std::optional<PlaceId> place_for_farm(const Orders& orders, PlaceId centre) {
  const State& state = orders.state();
  Best<PlaceId> best;
  for (const PlaceId tile : orders.survey().regions[state.region_of(centre)].tiles) {
    const int supply = orders.data().terrains[state.land->terrain[tile]].farm_supply;
    if (supply == 0 || building_at(state, tile) || entry_at(state.land->deposits, tile)) continue;
    best.offer(4 * supply - orders.grid().distance(tile, centre), tile);
  }
  return best.value();
}

/// `is_short` if the side as a whole has little supply to spare.
void list_jobs_in(const Orders& orders, PlaceId centre, bool is_short, std::vector<Job>& jobs) {
  const State& state = orders.state();
  const RegionId region = state.region_of(centre);
  if (!orders.memory().regions[region].is_prospected) {
    jobs.push_back({Job::Task::kProspect, centre, 14});
  }
  Supply supply = supply_of(orders.data(), state, orders.province(centre));
  int spare = supply.spare();
  for (const Building& site : sites_in(orders, centre)) {
    const auto works_there = [&](const Unit& unit) {
      return unit.kind == Kind::kWorker && unit.site == site.place;
    };
    if (std::ranges::none_of(state.units, works_there)) {
      jobs.push_back({Job::Task::kFinish, site.place, 16});
    }
    spare -= orders.data().kinds[site.kind].draw;
    if (site.kind != Kind::kFarm) continue;
    const int more = orders.data().terrains[state.land->terrain[site.place]].farm_supply;
    supply.farmed += more;
    spare += more;
  }
  for (const Deposit& deposit : state.land->deposits) {
    if (state.region_of(deposit.place) == region && !building_at(state, deposit.place)) {
      const int stock = orders.province(centre).stock[deposit.resource];
      jobs.push_back({Job::Task::kExtractor, deposit.place,
                      orders.tuning().extractor - std::min(stock / 3, 16)});
    }
  }
  if (is_short) spare = std::min(spare, 1);
  if (supply.farmed >= supply.cap || spare > orders.tuning().spare) return;
  if (const auto tile = place_for_farm(orders, centre)) {
    jobs.push_back({Job::Task::kFarm, *tile, spare <= 0 ? 22 : 14 - 2 * spare});
  }
}

void take_up(Orders& orders, const Unit& worker, const Job& job) {
  switch (job.task) {
    case Job::Task::kExtractor:
      orders.add(build_order(worker.id, job.place, Kind::kExtractor));
      return;
    case Job::Task::kFarm:
      orders.add(build_order(worker.id, job.place, Kind::kFarm));
      return;
    case Job::Task::kFinish:
      orders.add(help_order(worker.id, job.place));
      return;
    case Job::Task::kProspect:
      break;
  }
  const auto is_inside = [&](PlaceId tile) {
    return orders.state().region_of(tile) == orders.state().region_of(job.place);
  };
  const Approach approach(orders, job.place);
  orders.walk_to_best(worker, 0,
                      [&](PlaceId tile) { return is_inside(tile) ? 0 : -approach.from(tile); });
  if (is_inside(orders.latest(worker).place)) orders.add(order(kProspect, worker.id));
}

}  // namespace

std::vector<Job> open_jobs(const Orders& orders) {
  std::vector<Job> jobs;
  const std::vector<PlaceId> centres = orders.centres();
  int spare = 0;
  for (const Supply& each : supplies_of(orders.data(), orders.state(), orders.seat()))
    spare += each.spare();
  const bool is_short =
      orders.data().supply && orders.level().manages && spare < 2 * std::ssize(centres);
  for (const PlaceId centre : centres) list_jobs_in(orders, centre, is_short, jobs);
  return jobs;
}

Goods owed_to_sites(const Orders& orders, PlaceId centre) {
  Goods owed;
  for (const Building& site : sites_in(orders, centre)) {
    owed += orders.data().kinds[site.kind].cost * site.work_left;
  }
  return owed;
}

void employ_workers(Orders& orders) {
  std::optional<std::vector<Job>> jobs;
  for (const Unit& worker : orders.free_units(Kind::kWorker)) {
    if (flee(orders, worker) || worker.has_orders() || worker.points == 0) continue;
    if (!jobs) jobs = open_jobs(orders);
    const HexReach reach(orders.grid(), orders.survey().ground, worker.place);
    Best<std::size_t> best;
    for (std::size_t index = 0; index < jobs->size(); ++index) {
      const Job& job = (*jobs)[index];
      if (!reach.has(job.place) || orders.survey().danger[job.place] >= worker.health) continue;
      const bool is_here =
          job.task == Job::Task::kProspect &&
          orders.state().region_of(job.place) == orders.state().region_of(worker.place);
      best.offer(job.worth - (is_here ? 0 : reach.cost_to(job.place)), index);
    }
    if (const std::optional<std::size_t>& index = best.value()) {
      take_up(orders, worker, (*jobs)[*index]);
      jobs->erase(jobs->begin() + static_cast<std::ptrdiff_t>(*index));
    } else {
      help_nearby_site(orders, worker);
    }
  }
}

bool help_nearby_site(Orders& orders, const Unit& unit) {
  constexpr int kFarthest = 3;
  if (unit.site != kNowhere) return true;
  const Building* site = first_where(orders.state().buildings, [&](const Building& each) {
    return each.owner == orders.seat() && each.is_site() &&
           orders.grid().distance(each.place, unit.place) <= kFarthest;
  });
  return site != nullptr && orders.add(help_order(unit.id, site->place));
}

}  // namespace redoubt::frontier::bot
