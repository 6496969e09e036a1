#include "server/games/invasion/bot/bot.hpp"

#include "server/games/invasion/bot/evaluator.hpp"
#include "server/games/invasion/bot/simple.hpp"
#include "server/games/invasion/bot/steps.hpp"

namespace redoubt::invasion::bot {
namespace {

void play_by_plan(Orders& orders, const Tuning& tuning, Random& random) {
  switch (orders.sketch.known.phase) {
    case Phase::kSetup:
    case Phase::kReinforce:
      plan_reinforcements(orders, tuning, random);
      break;
    case Phase::kMove: {
      const Appraisal appraisal(orders.sketch, tuning, random);
      aim_lasers(orders, appraisal);
      plan_attacks(orders, appraisal);
      // Guards that are chosen before the attacks were measured to cost too many of them.
      hold_cities(orders, appraisal);
      plan_positions(orders, appraisal);
      break;
    }
    case Phase::kRegroup:
      plan_stays(orders, tuning, random);
      break;
    case Phase::kOver:
      break;
  }
}

}  // namespace

Commands advise(const Invasion& game, const Knowledge& known, Draft draft, const Level& level,
                Random& random) {
  const Tuning& tuning = level.tuning_of(known.viewer);
  const auto draw_up = [&](int number) {
    return plan_list(game.data(), known, draft, level.method,
                     number == 0 ? tuning : varied_tuning(tuning, random), random);
  };
  // Looking ahead from Regroup was measured to lose: it favours holding back.
  if (known.phase != Phase::kMove) return draw_up(0);
  return look_ahead(game, Evaluator(game.data(), known, level), known, level.foresight, random,
                    draw_up);
}

Commands plan_list(const Data& data, const Knowledge& known, Draft draft, Method method,
                   const Tuning& tuning, Random& random) {
  Orders orders{Sketch(data, known)};
  for (const Command& command : draft) orders.add(command);
  if (known.phase == Phase::kMove) relieve_crowding(orders);
  if (known.phase == Phase::kRegroup) escort_bombers(orders);
  if (method == Method::kAttacking && known.phase == Phase::kMove) {
    plan_attacks(orders, Appraisal(orders.sketch, tuning, random));
  }
  if (method == Method::kPlanning) {
    play_by_plan(orders, tuning, random);
  } else {
    play_simple(orders, random);
  }
  place_the_rest(orders);
  if (!draft.empty() && orders.sketch.unfinished())
    return plan_list(data, known, {}, method, tuning, random);
  return std::move(orders.commands);
}

Commands least_orders(const Data& data, const Knowledge& known) {
  Orders orders{Sketch(data, known)};
  Random unvarying(0);
  if (known.phase == Phase::kRegroup) plan_stays(orders, Tuning{}, unvarying);
  place_the_rest(orders);
  return std::move(orders.commands);
}

}  // namespace redoubt::invasion::bot
