#include "server/games/starfall/bot/evaluator.hpp"

#include "server/games/starfall/bot/navy.hpp"
#include "server/games/starfall/colonies.hpp"
#include "server/games/starfall/pacts.hpp"

namespace redoubt::starfall::bot {

Evaluator::Evaluator(const Data& data, const Knowledge& known, const Level& level)
    : data_(data),
      level_(level),
      seat_(known.viewer),
      last_round_(known.round + static_cast<std::uint32_t>(level.foresight.horizon)) {}

Commands Evaluator::expected_list(const Knowledge& known, Random& random) const {
  Orders orders(Sketch(data_, known), level_, random);
  lead_navy(orders, survey_of(data_, known));
  return orders.commands();
}

bool Evaluator::is_far_enough(const State& state) const { return state.round >= last_round_; }

std::int64_t Evaluator::score_of(const State& state) const {
  constexpr std::int64_t kAPopulation = 10;
  constexpr std::int64_t kARoom = 3;
  constexpr std::int64_t kASiege = 3;
  constexpr std::int64_t kATon = 20;
  std::int64_t score = 0;
  for (const Seat seat : state.empires.ids()) {
    const Empire& empire = state.empires[seat];
    std::int64_t worth = 0;
    for (const Colony& colony : empire.colonies) {
      worth += kAPopulation * colony.population + kARoom * colony.planet.size -
               kASiege * colony.siege + kATon * data_.base.size * colony.works[kBases];
    }
    for (const Fleet& fleet : empire.fleets) worth += kATon * strength_of(empire, fleet).tonnage;
    if (seat == seat_) score += worth;
    if (are_hostile(state.pacts, seat_, seat)) score -= worth;
  }
  return score;
}

std::int64_t Evaluator::work_of(const State& state) const {
  std::int64_t work = std::ssize(data_.galaxy.stars) / 8 + 1;
  for (const Empire& empire : state.empires) {
    work += std::ssize(empire.colonies) + 2 * std::ssize(empire.fleets);
  }
  return work;
}

Level with_other_tactics(Level level, Random& random) {
  Tuning& tuning = level.tuning;
  for (int* trait : {&tuning.odds, &tuning.longest_siege, &tuning.defence}) {
    *trait = varied(*trait, 80, random);
  }
  // Enough to send the fleets to quite other stars.
  tuning.jitter = 300;
  return level;
}

}  // namespace redoubt::starfall::bot
