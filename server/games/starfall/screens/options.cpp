#include <set>

#include <fmt/core.h>

#include "server/games/starfall/fleets.hpp"
#include "server/games/starfall/overrun.hpp"
#include "server/games/starfall/screens/menu.hpp"
#include "server/games/starfall/screens/screens.hpp"
#include "server/games/starfall/screens/wording.hpp"

namespace redoubt::starfall {
namespace {

/// Warships at one of the empire's own stars are a garrison, and are not asked for orders.
bool awaits_orders(const Empire& own, const Fleet& fleet) {
  return fleet.is_idle() && (strength_of(own, fleet).kind() != Kind::kWarfleet ||
                             with_id(own.yards, fleet.place) == nullptr);
}

/// A click on a piece that is not ready takes back all its orders. So a fleet that was split or
/// merged stays ready, since the orders of other fleets may rest on that.
std::set<PieceId> fleets_sent_off(const Commands& commands) {
  std::set<PieceId> sent;
  std::set<PieceId> regrouped;
  for (const Command& command : commands) {
    (command.kind == kSplit || command.kind == kMerge ? regrouped : sent)
        .insert(command.pieces.begin(), command.pieces.end());
  }
  for (const PieceId fleet : regrouped) sent.erase(fleet);
  return sent;
}

}  // namespace

FormField pace_field(const Data& data, const Empire& own, int pace, std::int64_t plants) {
  std::vector<int> paces{0, 50, 100, 150, 200, 300, 400, 600, kMostPace};
  if (const auto at = std::ranges::lower_bound(paces, pace); at == paces.end() || *at != pace)
    paces.insert(at, pace);
  FormField field{.number = 0, .most = kMostPace};
  field.choices.reserve(paces.size());
  for (const int each : paces) {
    const Effort effort =
        effort_for(plants * each / 100, plants, data.relief.at(own.levels[kOverrun]));
    field.choices.push_back(
        {fmt::format("Pace {}%: {} for {}", each, counted(effort.points, "point"),
                     counted(effort.cost, "credit")),
         each});
  }
  return field;
}

FormField share_field(Works works, std::uint32_t first, int most) {
  return {.label = kWorksNames[works], .number = first + works, .most = most, .unit = "%"};
}

Options options_of(const Sketch& sketch, Selection selection) {
  const Empire& own = sketch.own();
  Options options;
  const std::set<PieceId> sent = fleets_sent_off(sketch.commands());
  for (const Fleet& fleet : own.fleets) {
    if (sent.contains(fleet.id)) continue;
    if (!fleet.is_in_flight()) options.ready.push_back(fleet.id);
    if (awaits_orders(own, fleet)) options.idle.push_back(fleet.id);
  }
  Menu menu(sketch);
  if (selection.empty()) {
    add_empire_options(menu);
    add_offer_options(menu);
    if (const Yard* yard = with_id(own.yards, selection.place)) add_system_options(menu, *yard);
  } else if (selection.size() > 1) {
    menu.add_if_legal(merge_order({selection.begin(), selection.end()}),
                      {.label = "Merge", .about = "They become one fleet."});
  } else if (std::ranges::binary_search(options.ready, selection[0])) {
    add_fleet_options(menu, *with_id(own.fleets, selection[0]), selection.aim);
    options.any_target = true;
  }
  options.options = menu.take();
  return options;
}

}  // namespace redoubt::starfall
