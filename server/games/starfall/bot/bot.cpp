#include "server/games/starfall/bot/bot.hpp"

#include "server/games/starfall/bot/bargains.hpp"
#include "server/games/starfall/bot/navy.hpp"
#include "server/games/starfall/bot/pioneers.hpp"
#include "server/games/starfall/bot/shipbuilding.hpp"
#include "server/games/starfall/bot/stewardship.hpp"

namespace redoubt::starfall::bot {
namespace {

constexpr std::array<Level, kLevels.size()> kLevelKnobs{{
    {.scouts = 1, .settlers = 1, .most_pace = 100, .navy_percent = 15, .odds = 100, .whim = 100},
    {.scouts = 2,
     .settlers = 4,
     .most_pace = 400,
     .navy_percent = 40,
     .odds = 140,
     .whim = 10,
     .designs_warships = true,
     .tends_colonies = true},
}};

const Level& level_named(std::string_view name) {
  for (std::size_t index = 0; index < kLevels.size(); ++index) {
    if (name == kLevels[index]) return kLevelKnobs[index];
  }
  return kLevelKnobs.back();
}

}  // namespace

Commands advise(const Data& data, const Knowledge& known, Draft draft, std::string_view level,
                Random& random) {
  OrRefusal<Sketch> sketch = Sketch::after(data, known, draft);
  Orders orders(sketch ? std::move(*sketch) : Sketch(data, known), level_named(level), random);
  if (orders.own().is_out()) return orders.commands();

  const Survey survey = survey_of(data, orders.known());
  answer_offers(orders);
  stay_solvent(orders);
  fund_colonies(orders);
  lead_settlers(orders, survey);
  lead_scouts(orders, survey);
  lead_navy(orders, survey);
  direct_research(orders, survey);
  order_ships(orders, survey);
  return orders.commands();
}

}  // namespace redoubt::starfall::bot
