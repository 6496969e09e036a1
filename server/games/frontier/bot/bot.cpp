#include "server/games/frontier/bot/bot.hpp"

#include "server/games/frontier/bot/army.hpp"
#include "server/games/frontier/bot/pioneers.hpp"
#include "server/games/frontier/bot/spending.hpp"
#include "server/games/frontier/bot/stewardship.hpp"
#include "server/games/frontier/bot/works.hpp"

namespace redoubt::frontier::bot {
namespace {

constexpr std::array<Level, kLevels.size()> kLevelKnobs{{
    {.looks = 2, .settlers = 1, .soldiers = 2, .least_band = 2, .odds = 50, .reserve = 6},
    {.looks = 12,
     .settlers = 2,
     .soldiers = 8,
     .least_band = 3,
     .odds = 110,
     .reserve = 1,
     .hurries_barracks = true,
     .is_wary = true},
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
  if (orders.is_closed()) return orders.commands();

  // A sighting cuts a list short, so what moves nothing comes first.
  manage_supply(orders);
  spend(orders);
  manage_exchanges(orders);
  employ_workers(orders);
  lead_army(orders);
  if (!orders.is_closed()) {
    lead_settlers(orders);
    lead_scouts(orders);
  }
  return orders.commands();
}

}  // namespace redoubt::frontier::bot
