#include "server/games/frontier/bot/bot.hpp"

#include "server/games/frontier/bot/army.hpp"
#include "server/games/frontier/bot/battle.hpp"
#include "server/games/frontier/bot/dirigibles.hpp"
#include "server/games/frontier/bot/economy.hpp"
#include "server/games/frontier/bot/evaluator.hpp"
#include "server/games/frontier/bot/expansion.hpp"
#include "server/games/frontier/bot/spending.hpp"
#include "server/games/frontier/bot/works.hpp"

namespace redoubt::frontier::bot {
namespace {

/// By chance, among those that nobody has taken.
void choose_faction(Orders& orders) {
  const State& state = orders.state();
  if (state.factions[orders.seat()] != 0) return;
  std::vector<int> free;
  for (int faction = 1; faction < std::ssize(orders.data().factions); ++faction) {
    if (std::ranges::count(state.factions, faction) == 0) free.push_back(faction);
  }
  if (!free.empty()) orders.add(choose_order(orders.random().pick(free)));
}

Commands plan_list(const Data& data, const Knowledge& known, Draft draft, const Level& level,
                   Random& random) {
  OrRefusal<Sketch> sketch = Sketch::after(data, known, draft);
  Orders orders(sketch ? std::move(*sketch) : Sketch(data, known), level, random);
  if (orders.is_closed()) return orders.commands();

  if (orders.state().is_mustering) {
    muster_squad(orders);
    return orders.commands();
  }
  if (!data.battle) {
    // A sighting cuts a list short, so what moves nothing comes first.
    choose_faction(orders);
    manage_supply(orders);
    manage_exchanges(orders);
    spend(orders);
    employ_workers(orders);
  }
  lead_dirigibles(orders);
  lead_army(orders);
  if (!orders.is_closed() && !data.battle) {
    lead_settlers(orders);
    lead_scouts(orders);
  }
  return orders.commands();
}

}  // namespace

Commands advise(const Frontier& game, const Knowledge& known, Draft draft, const Level& level,
                Random& random) {
  const auto draw_up = [&](int number) {
    return plan_list(game.data(), known, draft,
                     number == 0 ? level : with_other_tactics(level, random), random);
  };
  if (level.foresight.plans == 1 || !is_in_contact(game.data(), known)) return draw_up(0);
  return look_ahead(game, Evaluator(game.data(), known, level), known, level.foresight, random,
                    draw_up);
}

}  // namespace redoubt::frontier::bot
