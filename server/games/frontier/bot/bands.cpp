#include "server/games/frontier/bot/bands.hpp"

#include "server/games/frontier/bot/battle.hpp"

namespace redoubt::frontier::bot {
namespace {

constexpr int kBandRadius = 5;

struct Objective {
  Mission mission{};
  PlaceId place{};
  int worth = 0;  ///< In move points that it is worth marching.
  int defence = 0;
  bool is_at_home = false;
};

/// Takes the soldier with most others around it, with those others, until none is left.
std::vector<Band> group(const Orders& orders, std::vector<Unit> left) {
  std::vector<Band> bands;
  while (!left.empty()) {
    const auto near = [&](PlaceId tile) {
      return [&orders, tile](const Unit& unit) {
        return orders.grid().distance(unit.place, tile) <= kBandRadius;
      };
    };
    const PlaceId heart = std::ranges::max(left, {}, [&](const Unit& unit) {
                            return std::ranges::count_if(left, near(unit.place));
                          }).place;
    Band& band = bands.emplace_back();
    std::ranges::copy_if(left, std::back_inserter(band.soldiers), near(heart));
    std::erase_if(left, near(heart));
    std::vector<PlaceId> tiles;
    tiles.reserve(band.soldiers.size());
    for (const Unit& unit : band.soldiers) {
      tiles.push_back(unit.place);
      band.strength += strength_of(orders.data(), unit);
    }
    band.middle = middle_of(orders.grid(), tiles);
  }
  std::ranges::stable_sort(bands, std::greater{}, &Band::strength);
  return bands;
}

int defenders_near(const Orders& orders, PlaceId tile) {
  int strength = 0;
  for (const Unit& enemy : orders.survey().enemies) {
    if (orders.grid().distance(enemy.place, tile) <= kBandRadius) {
      strength += strength_of(orders.data(), enemy);
    }
  }
  return strength;
}

std::vector<Objective> objectives_of(const Orders& orders) {
  const Survey& survey = orders.survey();
  std::vector<Objective> objectives;
  objectives.reserve(survey.enemy_centres.size());
  for (const Building& centre : survey.enemy_centres) {
    objectives.push_back(
        {Mission::kAttack, centre.place,
         centre.kind == Kind::kCamp ? orders.tuning().camps : orders.tuning().conquest,
         centre.garrison + defenders_near(orders, centre.place)});
  }
  for (const RegionSurvey& region : survey.regions) {
    if ((region.holder == kNobody && !region.has_camp) || region.holder == orders.seat()) continue;
    if (region.centre != kNowhere || !region.is_reachable) continue;
    const PlaceId middle = middle_of(orders.grid(), region.tiles);
    objectives.push_back({Mission::kSearch, middle, 0, defenders_near(orders, middle)});
  }
  for (const Unit& enemy : survey.enemies) {
    if (is_soldier(enemy.kind) && province_of(orders.state(), orders.seat(), enemy.place)) {
      objectives.push_back({Mission::kAttack, enemy.place, orders.tuning().defence,
                            defenders_near(orders, enemy.place), true});
    }
  }
  return objectives;
}

bool is_up_to(const Orders& orders, const Band& band, const Objective& objective) {
  const Tuning& tuning = orders.tuning();
  if (objective.is_at_home) return 200 * band.strength >= tuning.odds * objective.defence;
  const auto is_infantry = [](const Unit& unit) { return unit.kind == Kind::kInfantry; };
  const bool is_there = orders.grid().distance(band.middle, objective.place) <= kBandRadius;
  return (is_there || std::ssize(band.soldiers) >= tuning.least_band) &&
         std::ranges::any_of(band.soldiers, is_infantry) &&
         100 * band.strength >= tuning.odds * objective.defence;
}

Situation::Flank flank_of(const Orders& orders, PlaceId target, std::size_t side, int hand) {
  int tiles = 0;
  Situation::Flank flank{.passable = 0, .cover = 0};
  for (int files = 1; files <= 3; ++files) {
    for (int back = -1; back <= 3; ++back) {
      ++tiles;
      const Hex hex = orders.grid().hex_of(target) + offset_of({files * hand, back}, side);
      const PlaceId tile = orders.grid().tile_at(hex);
      if (tile == kNowhere || orders.survey().ground[tile] == kClosedTile) continue;
      ++flank.passable;
      if (orders.data().terrains[orders.state().land->terrain[tile]].cover > 0) ++flank.cover;
    }
  }
  return {100 * flank.passable / tiles, 100 * flank.cover / tiles};
}

/// The side of the target from which the band's way comes in.
std::size_t side_of_approach(const Orders& orders, const Band& band, const Approach& approach) {
  const std::vector<PlaceId> way = approach.way_out_to(band.middle);
  if (way.empty()) return 0;
  const PlaceId from = way[std::min<std::size_t>(way.size() - 1, 3)];
  return static_cast<std::size_t>(side_toward(orders.grid(), band.target, from));
}

/// Gives the band's guns, or its other soldiers, their posts in order from right to left, so that
/// their ways do not cross. A post that cannot be stood on gives way to the nearest tile that can.
void assign_posts(const Orders& orders, Band& band, bool for_guns, const std::vector<Post>& posts,
                  std::size_t side, const Approach& approach) {
  const HexGrid& grid = orders.grid();
  const Hex target = grid.hex_of(band.target);
  std::vector<std::size_t> members;
  for (std::size_t index = 0; index < band.soldiers.size(); ++index) {
    if ((band.soldiers[index].kind == Kind::kGun) == for_guns) members.push_back(index);
  }
  std::ranges::stable_sort(members, {}, [&](std::size_t index) {
    return files_left(grid.hex_of(band.soldiers[index].place) - target, side);
  });
  const std::vector<PlaceId> around = grid.within(band.target, kBandRadius);
  for (std::size_t rank = 0; rank < members.size(); ++rank) {
    const Hex wanted = target + offset_of(posts[rank], side);
    Best<PlaceId> best;
    for (const PlaceId tile : around) {
      const int detour = approach.from(tile) - grid.distance(tile, band.target);
      if (tile == band.target || detour > kBandRadius) continue;
      if (std::ranges::find(band.posts, tile) != band.posts.end()) continue;
      best.offer(-8 * (grid.hex_of(tile) - wanted).length() - detour, tile);
    }
    band.posts[members[rank]] = best.value().value_or(band.target);
  }
}

void deploy(const Orders& orders, Band& band, const Objective& objective) {
  const Approach approach(orders, band.target);
  if (approach.from(band.middle) > orders.tuning().deploy_at) return;
  const std::size_t side = side_of_approach(orders, band, approach);
  const auto guns = static_cast<int>(std::ranges::count(band.soldiers, Kind::kGun, &Unit::kind));
  const Situation situation{.infantry = static_cast<int>(band.soldiers.size()) - guns,
                            .guns = guns,
                            .sight = orders.data().weathers[orders.state().weather].range,
                            .odds = 100 * band.strength / std::max(objective.defence, 1),
                            .is_target_seen = orders.memory().sight.has(band.target),
                            .left = flank_of(orders, band.target, side, 1),
                            .right = flank_of(orders, band.target, side, -1)};
  band.plan = choose_plan(situation);
  const Formation formation = formation_of(*band.plan, situation.infantry, guns);
  band.posts.assign(band.soldiers.size(), kNowhere);
  assign_posts(orders, band, false, formation.infantry, side, approach);
  assign_posts(orders, band, true, formation.guns, side, approach);
}

/// A weak band joins the nearest that is stronger, and the strongest waits at the front.
PlaceId rally_for(const Orders& orders, const HexReach& reach, std::span<const Band> stronger,
                  PlaceId objective) {
  Best<PlaceId> best;
  for (const Band& other : stronger) {
    if (!reach.has(other.middle)) continue;
    best.offer(other.strength / 8 - reach.cost_to(other.middle), other.middle);
  }
  return best.value().value_or(nearest_centre(orders.state(), orders.seat(), objective));
}

}  // namespace

std::vector<Band> form_bands(const Orders& orders, const std::vector<Unit>& soldiers) {
  // A target within its means is worth this much more marching than one that is not.
  constexpr int kForBeingAble = 10;
  std::vector<Band> bands = group(orders, soldiers);
  if (orders.data().battle) {
    for (Band& band : bands) {
      band.target = battle_target(orders, band.middle);
      band.mission = is_defending(orders) ? Mission::kGather : Mission::kAttack;
      if (!is_defending(orders))
        deploy(orders, band, {.defence = defenders_near(orders, band.target)});
    }
    return bands;
  }
  const std::vector<Objective> objectives = objectives_of(orders);
  for (std::size_t index = 0; index < bands.size(); ++index) {
    Band& band = bands[index];
    const HexReach reach(orders.grid(), orders.survey().ground, band.middle);
    Best<Objective> best;
    for (const Objective& each : objectives) {
      if (!reach.has(each.place)) continue;
      const int cost = reach.cost_to(each.place) * (each.is_at_home ? 2 : 1);
      best.offer(each.worth - cost + (is_up_to(orders, band, each) ? kForBeingAble : 0), each);
    }
    const std::optional<Objective>& objective = best.value();
    if (!objective) continue;
    if (is_up_to(orders, band, *objective)) {
      band.mission = objective->mission;
      band.target = objective->place;
      if (band.mission == Mission::kAttack) deploy(orders, band, *objective);
    } else {
      band.mission = Mission::kGather;
      band.target = rally_for(orders, reach, std::span(bands).first(index), objective->place);
    }
  }
  return bands;
}

}  // namespace redoubt::frontier::bot
