#include "server/games/frontier/bot/spending.hpp"

#include "server/games/frontier/bot/expansion.hpp"
#include "server/games/frontier/bot/works.hpp"
#include "server/games/frontier/construction.hpp"
#include "server/games/frontier/exchange.hpp"
#include "server/games/frontier/supply.hpp"

namespace redoubt::frontier::bot {
namespace {

Circumstances circumstances_of(const Orders& orders) {
  const Data& data = orders.data();
  Circumstances found{.sight = data.weathers[orders.state().weather].range};
  for (const PlaceId centre : orders.centres()) {
    const Province& province = orders.province(centre);
    found.means +=
        province.stock + income_of(data, orders.state(), province) * orders.tuning().patience;
  }
  int land = 0;
  int open = 0;
  for (const RegionSurvey& region : orders.survey().regions) {
    for (const PlaceId tile : region.tiles) {
      ++land;
      if (data.terrains[orders.state().land->terrain[tile]].cover == 0) ++open;
    }
  }
  found.open_percent = 100 * open / std::max(land, 1);
  return found;
}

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
  IdVector<Kind, int> wanted(kUnitKinds.size());
  wanted[Kind::kWorker] =
      std::min(1 + centres * tuning.workers / 100, (jobs + 1) / 2 + (jobs > 0 ? centres / 3 : 0));
  wanted[Kind::kSettler] =
      std::min({free_regions, tuning.settlers, (centres * tuning.settling + 99) / 100});
  wanted[Kind::kScout] = survey.has_land_to_explore ? tuning.scouts : 0;
  wanted[Kind::kInfantry] = centres * tuning.guards / 100 + 1;
  for (const Kind kind : wanted.ids()) wanted[kind] -= orders.count(kind);
  return wanted;
}

/// One centre's purchases, made in order of need.
class Purse {
 public:
  Purse(Orders& orders, PlaceId centre)
      : orders_(orders), centre_(centre), owed_(owed_to_sites(orders, centre)) {}

  /// True if the unit is ordered, or is being saved for.
  bool train(Kind kind) {
    const KindSpec& spec = orders_.data().kinds[kind];
    // A worker or a settler is how a region gets more supply, so it need not wait for any.
    const bool is_fed = supply().spare() >= spec.draw || !is_soldier(kind);
    return is_fed && province().queue.empty() && buy(train_order(centre_, kind), spec.cost);
  }

  void upgrade(Upgrade upgrade) {
    if (province().level(upgrade) >= orders_.data().upgrades[upgrade].most) return;
    buy(upgrade_order(centre_, upgrade), upgrade_cost(orders_.data(), province(), upgrade));
  }

  const Province& province() const { return orders_.province(centre_); }
  Supply supply() const { return supply_of(orders_.data(), orders_.state(), province()); }
  bool can_pay(Goods cost) const { return free_stock().covers(cost); }

 private:
  Goods free_stock() const {
    const Goods left = province().stock - owed_;
    return {std::max(left.timber, 0), std::max(left.ore, 0)};
  }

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

void train_soldier(Orders& orders, Purse& purse, int guns_wanted) {
  const int guns = orders.count(Kind::kGun);
  const int soldiers = guns + orders.count(Kind::kInfantry);
  if (soldiers >= orders.tuning().soldiers * std::ssize(orders.centres())) return;
  const bool wants_gun = 100 * (guns + 1) <= guns_wanted * (soldiers + 1);
  const bool can_make_gun = has_working(orders.state(), purse.province(), Kind::kWorkshop);
  if (wants_gun && can_make_gun && purse.train(Kind::kGun)) return;
  purse.train(Kind::kInfantry);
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
    purse.train(Kind::kInfantry);
    return;
  }
  if (orders.level().hurries_barracks) hurry_barracks(orders, purse);
  for (const Kind kind : {Kind::kWorker, Kind::kInfantry, Kind::kSettler, Kind::kScout}) {
    if (vacancies[kind] > 0 && purse.train(kind)) {
      --vacancies[kind];
      break;
    }
  }
  const Supply supply = purse.supply();
  if (supply.farmed >= supply.cap && supply.spare() <= 2) purse.upgrade(Upgrade::kFields);
  train_soldier(orders, purse, guns_wanted);
  const Goods annex = upgrade_cost(orders.data(), purse.province(), Upgrade::kCentre);
  if (purse.supply().spare() >= 2 && purse.can_pay(annex + soldier * orders.tuning().reserve)) {
    purse.upgrade(Upgrade::kCentre);
  }
}

}  // namespace

int gun_percent(const Circumstances& circumstances, int at_best) {
  constexpr int kLongView = 6;
  const Goods means = circumstances.means;
  const int ore_percent = std::min(100, 150 * means.ore / std::max(means.timber, 1));
  // The weather will change in a gun's life, so today's counts for only half.
  const int view_percent = 50 + 50 * std::min(circumstances.sight, kLongView) / kLongView;
  return at_best * ore_percent * view_percent * circumstances.open_percent / 1'000'000;
}

void spend(Orders& orders) {
  IdVector<Kind, int> vacancies = vacancies_of(orders);
  const int guns_wanted = gun_percent(circumstances_of(orders), orders.tuning().guns);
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
