#include "server/games/starfall/bot/bot.hpp"

#include "server/games/starfall/bot/deals.hpp"
#include "server/games/starfall/bot/diplomacy.hpp"
#include "server/games/starfall/bot/economy.hpp"
#include "server/games/starfall/bot/evaluator.hpp"
#include "server/games/starfall/bot/expansion.hpp"
#include "server/games/starfall/bot/navy.hpp"
#include "server/games/starfall/bot/shipbuilding.hpp"

namespace redoubt::starfall::bot {
namespace {

Commands plan_list(const Data& data, const Knowledge& known, Draft draft, const Level& level,
                   Random& random) {
  OrRefusal<Sketch> sketch = Sketch::after(data, known, draft);
  Orders orders(sketch ? std::move(*sketch) : Sketch(data, known), level, random);
  if (orders.own().is_out()) return orders.commands();

  const Survey survey = survey_of(data, orders.known());
  answer_offers(orders, survey);
  tend_pacts(orders, survey);
  stay_solvent(orders);
  fund_colonies(orders, survey);
  lead_settlers(orders, survey);
  lead_scouts(orders, survey);
  lead_navy(orders, survey);
  direct_research(orders, survey);
  choose_technologies(orders);
  order_ships(orders, survey);
  return orders.commands();
}

}  // namespace

Commands advise(const Starfall& game, const Knowledge& known, Draft draft, const Level& level,
                Random& random) {
  const auto draw_up = [&](int number) {
    return plan_list(game.data(), known, draft,
                     number == 0 ? level : with_other_tactics(level, random), random);
  };
  if (level.foresight.plans == 1 || survey_of(game.data(), known).fronts.empty()) return draw_up(0);
  return look_ahead(game, Evaluator(game.data(), known, level), known, level.foresight, random,
                    draw_up);
}

}  // namespace redoubt::starfall::bot
