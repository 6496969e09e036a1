#include "server/games/frontier/bot/firefight.hpp"

#include "server/games/frontier/bot/battle.hpp"
#include "server/games/frontier/combat.hpp"

namespace redoubt::frontier::bot {
namespace {

/// A tile to fire at. Health is in hundredths, as shots count for what they do on average.
struct Mark {
  PlaceId place{};
  int health = 0;  ///< Of the unit and the garrison together.
  int worth = 0;
  bool is_centre = false;
};

struct Aim {
  std::size_t mark = 0;
  PlaceId from{};
};

struct Shooter {
  Unit unit;
  PlaceId post = kNowhere;
  bool is_holding_back = false;
};

std::vector<Mark> marks_of(const Orders& orders) {
  std::vector<Mark> marks;
  for (const Building& centre : orders.survey().enemy_centres) {
    if (!orders.memory().sight.has(centre.place)) continue;
    // It takes an attack to capture even a centre with no garrison.
    marks.push_back({centre.place, 100 * std::max(centre.garrison, 1), orders.tuning().centre_mark,
                     centre.kind == Kind::kCentre});
  }
  for (const Unit& enemy : orders.survey().enemies) {
    Mark* mark = first_where(marks, [&](const Mark& each) { return each.place == enemy.place; });
    if (mark == nullptr) mark = &marks.emplace_back(Mark{.place = enemy.place});
    mark->health += 100 * enemy.health;
    mark->worth += 6 + 4 * damage_of(orders.data(), enemy) + (flies(enemy.kind) ? 12 : 0);
  }
  return marks;
}

int expected_harm(const Orders& orders, const Unit& unit, const Mark& mark) {
  const auto shot = shot_at(orders.data(), orders.state(), unit, unit.place, mark.place);
  return shot.damage * shot.chance;
}

/// How good a tile is to be left standing on.
int footing(const Orders& orders, const Shooter& shooter, PlaceId tile) {
  int score = shooter.post == kNowhere ? 0 : -3 * orders.grid().distance(tile, shooter.post);
  if (orders.level().avoids_danger) {
    score += orders.data().terrains[orders.state().land->terrain[tile]].cover / 3 -
             orders.survey().danger[tile] * orders.tuning().shot_care / 10;
  }
  return score;
}

std::optional<Aim> best_shot(const Orders& orders, const Shooter& shooter, const HexReach& reach,
                             const std::vector<Mark>& marks) {
  constexpr int kForCrossfire = 8;
  const Unit& unit = shooter.unit;
  const int range = orders.data().kinds[unit.kind].range;
  Best<Aim> best;
  for (std::size_t index = 0; index < marks.size(); ++index) {
    const Mark& mark = marks[index];
    if (orders.grid().distance(unit.place, mark.place) > unit.points + range) continue;
    const int harm = expected_harm(orders, unit, mark);
    // The last of a garrison is left to those who can take the centre.
    if (mark.health <= (mark.is_centre && !can_capture(unit.kind) ? 100 : 0)) continue;
    const int gain = 10 * mark.worth * std::min(harm, mark.health) / mark.health;
    for (const PlaceId from : reach.tiles()) {
      const int distance = orders.grid().distance(from, mark.place);
      if (distance > range || !orders.has_room(unit, from)) continue;
      if (shooter.is_holding_back && orders.survey().danger[from] >= 2 * unit.health &&
          from != unit.place) {
        continue;
      }
      if (from != unit.place && is_on_own_flag(orders, unit)) continue;
      const bool crosses =
          orders.level().avoids_danger &&
          shot_at(orders.data(), orders.state(), unit, from, mark.place).is_crossfire;
      best.offer(
          gain + footing(orders, shooter, from) + 2 * distance + (crosses ? kForCrossfire : 0),
          {index, from});
    }
  }
  return best.value();
}

/// Guns first, to leave the capture to infantry.
std::vector<Shooter> shooters_of(const Orders& orders, const std::vector<Band>& bands) {
  std::vector<Shooter> shooters;
  for (const Band& band : bands) {
    for (std::size_t index = 0; index < band.soldiers.size(); ++index) {
      if (check_can_fire(orders.data(), band.soldiers[index])) continue;
      shooters.push_back({band.soldiers[index], band.plan ? band.posts[index] : kNowhere,
                          band.mission == Mission::kGather});
    }
  }
  std::ranges::stable_sort(shooters, {},
                           [](const Shooter& each) { return can_capture(each.unit.kind); });
  return shooters;
}

}  // namespace

bool open_fire(Orders& orders, const std::vector<Band>& bands) {
  std::vector<Mark> marks = marks_of(orders);
  if (marks.empty()) return false;
  bool has_fired = false;
  for (const Shooter& shooter : shooters_of(orders, bands)) {
    const Unit& unit = shooter.unit;
    const HexReach reach = orders.reach_of(unit, orders.data().kinds[unit.kind].shot_points);
    const std::optional<Aim> shot = best_shot(orders, shooter, reach, marks);
    if (!shot || !orders.walk(unit, reach, shot->from)) continue;
    Mark& mark = marks[shot->mark];
    if (!orders.add(attack_order(unit.id, mark.place))) continue;
    mark.health -= expected_harm(orders, unit, mark);
    if (mark.is_centre && !can_capture(unit.kind)) mark.health = std::max(mark.health, 100);
    has_fired = true;
  }
  return has_fired;
}

}  // namespace redoubt::frontier::bot
