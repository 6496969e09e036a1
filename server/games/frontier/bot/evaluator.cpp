#include "server/games/frontier/bot/evaluator.hpp"

#include "server/games/frontier/bot/army.hpp"

namespace redoubt::frontier::bot {

Evaluator::Evaluator(const Data& data, const Knowledge& known, const Level& level)
    : data_(data),
      level_(level),
      seat_(known.viewer),
      last_round_(known.seen.round + static_cast<std::uint32_t>(level.foresight.horizon)) {}

Commands Evaluator::expected_list(const Knowledge& known, Random& random) const {
  if (!is_in_contact(data_, known)) return {};
  Orders orders(Sketch(data_, known), level_, random);
  lead_army(orders);
  return orders.commands();
}

bool Evaluator::is_far_enough(const State& state) const {
  return state.is_out(seat_) || (state.round >= last_round_ && state.seat == seat_);
}

std::int64_t Evaluator::score_of(const State& state) const {
  // In the measure of `strength_of`.
  constexpr int kAnyUnit = 10;
  constexpr int kCentre = 80;
  // An even exchange counts as a gain, or two such bots would never close.
  constexpr int kEnemyPercent = 125;
  std::int64_t score = 0;
  for (const Unit& unit : state.units) {
    const int worth = kAnyUnit + unit.health + strength_of(data_, unit) - unit.stress / 2;
    score += unit.owner == seat_ ? worth : -worth * kEnemyPercent / 100;
  }
  for (const Building& building : state.buildings) {
    if (!has_garrison(building.kind)) continue;
    const int worth = kCentre + building.garrison;
    score += building.owner == seat_ ? worth : -worth;
  }
  for (const Unit& each : state.passengers) {
    if (each.owner == seat_) score += kAnyUnit + each.health + strength_of(data_, each);
  }
  if (data_.battle && state.out != 0) score += state.is_out(seat_) ? -10 * kCentre : 10 * kCentre;
  return score;
}

std::int64_t Evaluator::work_of(const State& state) const {
  constexpr std::int64_t kTilesAUnitOfWork = 400;
  const std::int64_t units = std::ranges::count(state.units, state.seat, &Unit::owner);
  return (4 + units) * (kTilesAUnitOfWork + static_cast<std::int64_t>(data_.grid.size())) /
         kTilesAUnitOfWork;
}

bool is_in_contact(const Data& data, const Knowledge& known) {
  constexpr int kStrikingDistance = 8;
  const State& seen = known.seen;
  return std::ranges::any_of(seen.units, [&](const Unit& own) {
    if (own.owner != known.viewer || !is_soldier(own.kind)) return false;
    const auto is_near_enemy = [&](const auto& piece) {
      return piece.owner != known.viewer &&
             (is_soldier(piece.kind) || piece.kind == Kind::kCentre) &&
             data.grid.distance(own.place, piece.place) <= kStrikingDistance;
    };
    return std::ranges::any_of(seen.units, is_near_enemy) ||
           std::ranges::any_of(seen.buildings, is_near_enemy);
  });
}

Level with_other_tactics(Level level, Random& random) {
  Tuning& tuning = level.tuning;
  for (int* trait : {&tuning.odds, &tuning.conquest, &tuning.defence, &tuning.deploy_at,
                     &tuning.shot_care, &tuning.centre_mark}) {
    *trait = varied(*trait, 70, random);
  }
  tuning.caution = static_cast<int>(random.below(8));
  return level;
}

}  // namespace redoubt::frontier::bot
