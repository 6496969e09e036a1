#include <numeric>

#include <fmt/core.h>

#include "server/games/starfall/colonies.hpp"
#include "server/games/starfall/screens/menu.hpp"
#include "server/games/starfall/screens/panels.hpp"
#include "server/games/starfall/screens/wording.hpp"

namespace redoubt::starfall {
namespace {

/// The newest designs have a button each, and the form has them all.
constexpr std::size_t kBuildButtons = 6;

void add_building(Menu& menu, const Yard& yard) {
  const std::vector<Design>& designs = menu.own().designs;
  FormField choice{.label = "Design", .number = 0, .most = std::ssize(designs) - 1};
  choice.choices.reserve(designs.size());
  for (std::size_t index = 0; index < designs.size(); ++index) {
    const Design& design = designs[index];
    choice.choices.push_back(
        {fmt::format("{}, {}", design.name, counted(ship_cost(menu.data().ships, design), "point")),
         static_cast<std::int64_t>(index)});
    if (index + kBuildButtons < designs.size()) continue;
    menu.add(build_order(yard.id, index, 1),
             {.label = "+ " + design.name,
              .about = design_in_words(menu.data(), menu.own(), design),
              .panel = yard_page(yard.id)});
  }
  menu.add(build_order(yard.id, 0, 1),
           {.label = "Build",
            .about = "Add ships to the end of the queue.",
            .panel = yard_page(yard.id),
            .fields = {std::move(choice),
                       {.label = "Ships", .number = 1, .least = 1, .most = kMostOrdered}}});
}

/// How many numbers name the command that a slider replaces: the orbit. But one that stands before
/// an order to fund all planets would be overruled there, so then the new one must go after it.
std::uint32_t funding_key(const Sketch& sketch, const Command& fresh) {
  bool is_overruled = false;
  for (const Command& old : sketch.commands()) {
    if (old.kind == kFundAll) is_overruled = true;
    if (old.kind == kFund && old.places == fresh.places && old.numbers[0] == fresh.numbers[0])
      is_overruled = false;
  }
  return is_overruled ? static_cast<std::uint32_t>(fresh.numbers.size()) : 1;
}

void add_funding(Menu& menu, const Colony& colony, std::uint32_t row) {
  const Command command = fund_order(colony.id, colony.shares);
  const int spare = 100 - std::accumulate(colony.shares.begin(), colony.shares.end(), 0);
  const std::uint32_t key = funding_key(menu.sketch(), command);
  for (const Works works : works_to_fund(menu.data())) {
    const Funding funding = funding_of(menu.data(), colony, works);
    menu.add(command, {.label = fmt::format("{} {}", kWorksNames[works], orbit_of(colony.id) + 1),
                       .about = fmt::format(
                           "{} this turn, at {} each{}. {}% of the tax is not shared out.",
                           counted(funding.spent, "credit"), menu.data().works_cost[works],
                           funding.returned > 0 ? "; there is no room for more" : "", spare),
                       .panel = planets_page(star_of(colony.id)),
                       .row = row,
                       .fields = {share_field(works, 1, colony.shares[works] + spare)},
                       .replaces = key});
  }
}

void add_standing_orders(Menu& menu, const Yard& yard) {
  const Empire& own = menu.own();
  const std::uint32_t page = yard_page(yard.id);
  menu.add(
      repeat_order(yard.id, !yard.repeats),
      {.label = yard.repeats ? "Stop repeating" : "Repeat the queue",
       .about = "While it repeats, each ship that is built goes to the end of the queue again.",
       .panel = page,
       .replaces = 0});
  if (yard.rally != kNowhere) {
    menu.add(rally_order(yard.id, kNowhere),
             {.label = "Stop rallying to " + star_name(menu.known(), yard.rally), .panel = page});
  }
  Commands rallies;
  for (const Yard& each : own.yards) {
    if (each.rally != (each.id == yard.id ? kNowhere : yard.id))
      rallies.push_back(rally_order(each.id, yard.id));
  }
  menu.add_all(
      rallies,
      {.label = "Rally all here",
       .about = "New warships and transports fly here from every shipyard, and form one fleet.",
       .panel = page});
}

}  // namespace

void add_system_options(Menu& menu, const Yard& yard) {
  const auto colonies = at_star(menu.own().colonies, yard.id);
  menu.add(pace_order(yard.id, yard.pace),
           {.label = "Pace",
            .about = "Points a turn, and their cost in credits. Past 100% each costs more.",
            .panel = yard_page(yard.id),
            .row = kPaceRow,
            .fields = {pace_field(menu.data(), menu.own(), yard.pace,
                                  count_works(colonies, kFactories))},
            .replaces = 0});
  for (std::uint32_t position = 0; position < yard.queue.size(); ++position) {
    menu.add(unqueue_order(yard.id, position), {.label = "Cancel",
                                                .about = "The points spent go to the next ship.",
                                                .panel = yard_page(yard.id),
                                                .row = kAfterPaceRow + position});
  }
  add_building(menu, yard);
  add_standing_orders(menu, yard);
  for (std::uint32_t row = 1; const Colony& colony : colonies) add_funding(menu, colony, row++);
}

}  // namespace redoubt::starfall
