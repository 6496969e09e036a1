#include "server/games/frontier/bot/spending.hpp"

#include "server/games/frontier/bot/expansion.hpp"
#include "server/games/frontier/bot/works.hpp"
#include "server/games/frontier/construction.hpp"
#include "server/games/frontier/exchange.hpp"
#include "server/games/frontier/supply.hpp"
#include "server/games/frontier/training.hpp"

namespace redoubt::frontier::bot {
namespace {

/// How many more of each kind of unit the side needs, before it spends what is left on soldiers.
IdVector<Kind, int> vacancies_of(const Orders& orders) {
  const Survey& survey = orders.survey();
  const Tuning& tuning = orders.tuning();
  const auto centres = static_cast<int>(orders.centres().size());
  const auto jobs = static_cast<int>(open_jobs(orders).size());
  const auto is_free_and_near = [&](const RegionSurvey& region) {
    return is_free(region) && std::ranges::any_of(region.tiles, [&](PlaceId tile) {
             return survey.from_home.has(tile) &&
                    survey.from_home.cost_to(tile) <= tuning.settlers_range;
           });
  };
  const auto free_regions =
      static_cast<int>(std::ranges::count_if(survey.regions, is_free_and_near));
  IdVector<Kind, int> wanted(kKindKeys.size());
  wanted[Kind::kWorker] =
      std::min(1 + centres * tuning.workers / 100, (jobs + 1) / 2 + (jobs > 0 ? centres / 3 : 0));
  wanted[Kind::kSettler] =
      std::min({free_regions, tuning.settlers, (centres * tuning.settling + 99) / 100});
  wanted[Kind::kScout] = survey.has_land_to_explore ? tuning.scouts : 0;
  wanted[Kind::kInfantry] = centres * tuning.guards / 100 + 1;
  wanted[Kind::kDirigible] =
      std::min(tuning.dirigibles, (orders.count(Kind::kInfantry) + orders.count(Kind::kGun)) / 10);
  for (const Kind kind : kUnitKinds) wanted[kind] -= orders.count(kind);
  return wanted;
}

/// With what is in training.
int skilled_to_spare(const Orders& orders) {
  int spare = skilled_manpower(orders.data(), orders.state(), orders.seat()).spare();
  for (const Province& province : orders.state().provinces) {
    for (const Trainee& each : province.queue) spare -= skill_needed(orders.data(), each);
  }
  return spare;
}

/// One centre's purchases, made in order of need.
class Purse {
 public:
  Purse(Orders& orders, PlaceId centre)
      : orders_(orders), centre_(centre), owed_(owed_to_sites(orders, centre)) {}

  /// True if the unit is ordered, or is being saved for.
  bool train(Recruit recruit) {
    const Data& data = orders_.data();
    if (!orders_.may_train(recruit) || !province().queue.empty()) return false;
    const std::optional<Kind> needed = building_needed(recruit);
    if (needed && !has_working(orders_.state(), province(), *needed)) return false;
    // A worker or a settler is how a side gets more supply, so it need not wait for any.
    const bool is_fed =
        is_civilian(recruit.kind) || supply().spare() >= data.kinds[recruit.kind].draw;
    const int skill = skill_needed(data, recruit);
    return is_fed && (skill == 0 || skilled_to_spare(orders_) >= skill) &&
           buy(train_order(centre_, recruit.kind, recruit.kit),
               training_cost(data, orders_.state(), orders_.seat(), recruit));
  }

  void upgrade(Upgrade upgrade) {
    if (province().level(upgrade) >= orders_.data().upgrades[upgrade].most) return;
    buy(upgrade_order(centre_, upgrade), upgrade_cost(orders_.data(), province(), upgrade));
  }

  /// The one whose resource is scarcest.
  void improve_an_extractor() {
    const State& state = orders_.state();
    Best<PlaceId> best;
    for (const Building& each : state.buildings) {
      if (state.region_of(each.place) != state.region_of(centre_) || each.owner != orders_.seat() ||
          check_improvement(orders_.data(), state, each) ||
          !can_pay(improvement_cost(orders_.data(), each)))
        continue;
      best.offer(-province().stock[entry_at(state.land->deposits, each.place)->resource],
                 each.place);
    }
    if (const std::optional<PlaceId>& tile = best.value())
      orders_.add(order(kImprove, building_handle(*tile)));
  }

  const Province& province() const { return orders_.province(centre_); }
  Supply supply() const { return supply_of(orders_.data(), orders_.state(), province()); }
  bool can_pay(Goods cost) const { return free_stock().covers(cost); }

 private:
  Goods free_stock() const { return (province().stock - owed_).within(); }

  bool buy(const Command& command, Goods cost) {
    if (can_pay(cost)) return orders_.add(command);
    const Goods income = income_of(orders_.data(), orders_.state(), province());
    if (!(free_stock() + income * orders_.tuning().patience).covers(cost)) return false;
    owed_ += cost;
    return true;
  }

  Orders& orders_;
  PlaceId centre_;
  Goods owed_;  ///< To sites, and to what is being saved for.
};

/// The kit that the side has fewest of for its share, or none if it has enough kits.
Kit kit_wanted(const Orders& orders) {
  constexpr std::array<int, kKitKeys.size()> kShares{0, 5, 2, 3, 2, 1};
  int kitted = 0;
  Best<Kit> best;
  for (const Kit kit : kKits) {
    kitted += orders.count(kit);
    if (orders.may_train({Kind::kInfantry, kit}))
      best.offer(100 * kShares[index_of(kit)] / (2 * orders.count(kit) + 1), kit);
  }
  const bool has_enough = 100 * kitted >= orders.tuning().kits * orders.count(Kind::kInfantry);
  return has_enough ? Kit::kNone : best.value().value_or(Kit::kNone);
}

void train_infantry(Orders& orders, Purse& purse) {
  const Recruit kitted{Kind::kInfantry, kit_wanted(orders)};
  const Goods cost = training_cost(orders.data(), orders.state(), orders.seat(), kitted);
  if (!purse.can_pay(cost) || !purse.train(kitted)) purse.train({Kind::kInfantry});
}

void train_soldier(Orders& orders, Purse& purse, int guns_wanted, bool is_urgent) {
  const int guns = orders.count(Kind::kGun);
  const int soldiers = guns + orders.count(Kind::kInfantry);
  if (!is_urgent && soldiers >= orders.tuning().soldiers * std::ssize(orders.centres())) return;
  const bool wants_gun = 100 * (guns + 1) <= guns_wanted * (soldiers + 1);
  if (wants_gun && purse.train({Kind::kGun})) return;
  // While it has far too few guns, a centre that cannot make one saves for what it lacks.
  const bool lacks_guns = 100 * guns < (guns_wanted - orders.tuning().gun_slack) * soldiers &&
                          std::int64_t{100} * (soldiers - guns) >
                              orders.tuning().least_infantry * std::ssize(orders.centres());
  if (is_urgent || !lacks_guns || !orders.may_train({Kind::kGun})) {
    train_infantry(orders, purse);
  } else if (purse.province().level(Upgrade::kCentre) < 2 || skilled_to_spare(orders) <= 0) {
    purse.upgrade(Upgrade::kCentre);
  }
}

/// Among the side's best centres, while it has too few workshops or too little skilled manpower.
bool wants_workshop(const Orders& orders, const Province& province) {
  if (!orders.may_train({Kind::kGun}) && !orders.may_train({Kind::kDirigible})) return false;
  int workshops = 0;
  for (const Province& each : orders.state().provinces)
    workshops += each.level(Upgrade::kCentre) >= 2 ? 1 : 0;
  const auto centres = std::ssize(orders.state().provinces);
  const Goods income = income_of(orders.data(), orders.state(), province);
  return province.level(Upgrade::kCentre) == 1 && income.ore >= 3 &&
         std::int64_t{100} * (workshops + 1) <= orders.tuning().workshops * centres + 30;
}

/// A barracks speeds all training, so only the first few units of the match come before it.
void hurry_barracks(const Orders& orders, Purse& purse) {
  const Province& province = purse.province();
  const bool can_wait = !province.queue.empty() || orders.centres().size() > 2;
  if (can_wait && province.level(Upgrade::kCentre) == 0 &&
      purse.can_pay(upgrade_cost(orders.data(), province, Upgrade::kCentre))) {
    purse.upgrade(Upgrade::kCentre);
  }
}

void spend_at(Orders& orders, PlaceId centre, IdVector<Kind, int>& vacancies, int guns_wanted) {
  Purse purse(orders, centre);
  const Goods soldier = orders.data().kinds[Kind::kInfantry].cost;
  if (orders.survey().danger[centre] >= orders.data().kinds[Kind::kInfantry].damage) {
    train_soldier(orders, purse, guns_wanted, true);
    return;
  }
  if (orders.level().hurries_barracks) hurry_barracks(orders, purse);
  for (const Kind kind :
       {Kind::kWorker, Kind::kInfantry, Kind::kSettler, Kind::kScout, Kind::kDirigible}) {
    if (vacancies[kind] > 0 && purse.train({kind})) {
      --vacancies[kind];
      break;
    }
  }
  const Supply supply = purse.supply();
  if (supply.farmed >= supply.cap && supply.spare() <= 2) purse.upgrade(Upgrade::kFields);
  if (wants_workshop(orders, purse.province())) purse.upgrade(Upgrade::kCentre);
  if (orders.level().manages && (!orders.data().supply || skilled_to_spare(orders) >= 2))
    purse.improve_an_extractor();
  train_soldier(orders, purse, guns_wanted, false);
  const Goods annex = upgrade_cost(orders.data(), purse.province(), Upgrade::kCentre);
  if (purse.supply().spare() >= 1 && purse.can_pay(annex + soldier * orders.tuning().reserve)) {
    purse.upgrade(Upgrade::kCentre);
  }
}

}  // namespace

int gun_percent(int open_percent, int sight, int at_best) {
  constexpr int kLongView = 6;
  // The weather will change in a gun's life, so today's counts for only half.
  const int view_percent = 50 + 50 * std::min(sight, kLongView) / kLongView;
  return at_best * view_percent * open_percent / 10'000;
}

int open_percent(const Orders& orders) {
  const Data& data = orders.data();
  int land = 0;
  int open = 0;
  for (const RegionSurvey& region : orders.survey().regions) {
    for (const PlaceId tile : region.tiles) {
      ++land;
      if (data.terrains[orders.state().land->terrain[tile]].cover == 0) ++open;
    }
  }
  return 100 * open / std::max(land, 1);
}

void spend(Orders& orders) {
  IdVector<Kind, int> vacancies = vacancies_of(orders);
  const int guns_wanted =
      gun_percent(open_percent(orders), orders.data().weathers[orders.state().weather].range,
                  orders.tuning().guns);
  std::vector<PlaceId> centres = orders.centres();
  std::ranges::stable_sort(centres, std::greater{},
                           [&](PlaceId centre) { return orders.province(centre).stock.timber; });
  for (const PlaceId centre : centres) {
    if (!orders.is_drafted(building_handle(centre))) {
      spend_at(orders, centre, vacancies, guns_wanted);
    }
  }
}

}  // namespace redoubt::frontier::bot
