#include <set>

#include <fmt/core.h>

#include "server/games/starfall/fleets.hpp"
#include "server/games/starfall/overrun.hpp"
#include "server/games/starfall/screens/guide.hpp"
#include "server/games/starfall/screens/menu.hpp"
#include "server/games/starfall/screens/panels.hpp"
#include "server/games/starfall/screens/screens.hpp"
#include "server/games/starfall/screens/wording.hpp"
#include "server/games/starfall/technologies.hpp"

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
    (command.kind == kSplit || command.kind == kMerge || command.kind == kDoctrine ? regrouped
                                                                                   : sent)
        .insert(command.pieces.begin(), command.pieces.end());
  }
  for (const PieceId fleet : regrouped) sent.erase(fleet);
  return sent;
}

/// The warfleets without orders, if the one that is selected is a warfleet and not the only one.
std::vector<PieceId> group_with(const Empire& own, const Options& options, const Fleet& selected) {
  const auto is_warfleet = [&](const Fleet& fleet) {
    return strength_of(own, fleet).kind() == Kind::kWarfleet;
  };
  std::vector<PieceId> group;
  for (const Fleet& fleet : own.fleets) {
    if (&fleet == &selected || (fleet.is_idle() && is_warfleet(fleet) &&
                                std::ranges::binary_search(options.ready, fleet.id)))
      group.push_back(fleet.id);
  }
  return is_warfleet(selected) && group.size() > 1 ? group : std::vector<PieceId>();
}

}  // namespace

FormField pace_field(const Data& data, const Empire& own, int pace, std::int64_t plants) {
  std::vector<int> paces{0, 50, 100, 150, 200, 300, 400, 600, kMostPace};
  if (const auto at = std::ranges::lower_bound(paces, pace); at == paces.end() || *at != pace)
    paces.insert(at, pace);
  FormField field{.number = 0, .most = kMostPace};
  field.choices.reserve(paces.size());
  for (const int each : paces) {
    const Effort effort = effort_for(plants * each / 100, plants, relief_of(data, own));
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

std::span<const Works> works_to_fund(const Data& data) {
  return std::span(kAllWorks).first(data.bases_percent > 0 ? kBases + 1 : kBases);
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
  std::vector<const Fleet*> fleets;
  for (const PieceId id : std::set(selection.begin(), selection.end())) {
    if (std::ranges::binary_search(options.ready, id)) fleets.push_back(with_id(own.fleets, id));
  }
  const Yard* yard = with_id(own.yards, selection.place);
  for (const Yard& each : own.yards) {
    if (std::ranges::count(selection, yard_handle(each.id)) > 0) yard = &each;
    if (!is_idle(own, each)) continue;
    options.ready.push_back(yard_handle(each.id));
    options.idle.push_back(yard_handle(each.id));
  }
  Menu menu(sketch);
  options.any_target = !fleets.empty();
  if (fleets.empty()) {
    add_empire_options(menu);
    add_choice_options(menu);
    add_offer_options(menu);
    if (yard != nullptr) add_system_options(menu, *yard);
  } else if (fleets.size() > 1) {
    add_group_options(menu, fleets, selection.aim);
  } else {
    add_fleet_options(menu, *fleets[0], selection.aim);
    options.group = group_with(own, options, *fleets[0]);
  }
  options.options = menu.take();
  if (const auto step = guide_step(sketch.data(), sketch.known()))
    step->advise(selection, options.options);
  return options;
}

}  // namespace redoubt::starfall
