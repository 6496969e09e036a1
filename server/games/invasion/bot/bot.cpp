#include "server/games/invasion/bot/bot.hpp"

#include "server/games/invasion/bot/medium.hpp"
#include "server/games/invasion/bot/simple.hpp"

namespace redoubt::invasion::bot {
namespace {

void play_medium(Orders& orders, Random& random) {
  switch (orders.sketch.known.phase) {
    case Phase::kSetup:
    case Phase::kReinforce:
      plan_reinforcements(orders, random);
      break;
    case Phase::kMove: {
      const Appraisal appraisal(orders.sketch, random);
      aim_lasers(orders, appraisal);
      plan_attacks(orders, appraisal);
      plan_positions(orders, appraisal);
      break;
    }
    case Phase::kRegroup:
      plan_stays(orders, random);
      break;
    case Phase::kOver:
      break;
  }
}

}  // namespace

Commands advise(const Data& data, const Knowledge& known, Draft draft, std::string_view level,
                Random& random) {
  Orders orders{Sketch(data, known)};
  for (const Command& command : draft) orders.add(command);
  if (known.phase == Phase::kMove) relieve_crowding(orders);
  if (known.phase == Phase::kRegroup) escort_bombers(orders);
  if (level == "simple") {
    play_simple(orders, random);
  } else {
    play_medium(orders, random);
  }
  place_the_rest(orders);
  if (!draft.empty() && unfinished(orders.sketch)) return advise(data, known, {}, level, random);
  return std::move(orders.commands);
}

Commands least_orders(const Data& data, const Knowledge& known) {
  Orders orders{Sketch(data, known)};
  Random unvarying(0);
  if (known.phase == Phase::kRegroup) plan_stays(orders, unvarying);
  place_the_rest(orders);
  return std::move(orders.commands);
}

}  // namespace redoubt::invasion::bot
