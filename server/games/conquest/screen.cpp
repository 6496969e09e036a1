#include "server/games/conquest/screen.hpp"

#include <map>

#include "server/games/conquest/battle.hpp"

namespace redoubt::conquest {
namespace {

/// The viewer's regions come first, the nearest to whole at the top. A large board lists no others.
Panel regions_panel(const Data& data, const Knowledge& known) {
  constexpr std::size_t kMostListed = 30;
  std::vector<std::pair<std::size_t, const Region*>> listed;
  for (const Region& region : data.regions) {
    const auto held = static_cast<std::size_t>(std::ranges::count(
        region.places, known.viewer, [&](PlaceId place) { return known.places[place].owner; }));
    if (held > 0 || data.regions.size() <= kMostListed) listed.emplace_back(held, &region);
  }
  std::ranges::stable_sort(listed, {}, [](const auto& each) {
    const std::size_t missing = each.second->places.size() - each.first;
    return std::tuple(each.first == 0, missing == 0, missing);
  });
  listed.resize(std::min(listed.size(), kMostListed));
  Panel panel{.title = "Armies a round for a whole region", .tab = "Regions"};
  for (const auto& [held, region] : listed) {
    const std::size_t size = region->places.size();
    panel.rows.push_back({fmt::format("+{}  {}", region->bonus, region->name),
                          held == size ? "Yours" : fmt::format("{} of {}", held, size),
                          region->places});
  }
  return panel;
}

void add_counters(const Data& data, const Knowledge& known, View& view) {
  const auto add = [&](std::string label, std::int64_t value, std::int64_t goal, Seat side) {
    view.counters.push_back(
        {static_cast<std::uint32_t>(view.counters.size()), std::move(label), value, goal, side});
  };
  int own_land = 0;
  for (const Seat seat : data.all_seats()) {
    add("Land", known.land[seat], 0, seat);
    if (data.are_allies(seat, known.viewer)) own_land += known.land[seat];
  }
  add("Round", known.round, data.rounds, kNobody);
  if (!is_player(known.viewer)) return;
  add("To win", own_land, data.land_to_win, kNobody);
  add("Income", known.income, 0, kNobody);
}

bool is_attack(const Orders& orders, PlaceId target) {
  const Holding& holding = orders.known().places[target];
  return holding.armies > 0 && !orders.data().are_allies(holding.owner, orders.known().viewer);
}

std::string forecast(const Data& data, Armies attackers, Armies defenders) {
  return fmt::format("{} against {}: you lose about {} and kill about {}.", attackers, defenders,
                     std::min(attackers, usual_kills(defenders, data.defender_faces)),
                     std::min(defenders, usual_kills(attackers, data.attacker_faces)));
}

/// What the draft's attacks would leave of the armies that are seen there.
class Defenders {
 public:
  explicit Defenders(const Orders& orders) : orders_(orders) {}

  Armies at(PlaceId place) const {
    const auto killed = killed_.find(place);
    const Armies seen = orders_.known().places[place].armies;
    return killed == killed_.end() ? seen : std::max<Armies>(1, seen - killed->second);
  }
  void suffer(const Order& attack) {
    killed_[attack.target] += attack.armies * orders_.data().attacker_faces / kDieSides;
  }

 private:
  const Orders& orders_;
  std::map<PlaceId, Armies> killed_;
};

Option option_for(const Order& order, std::string label) {
  return {.commands = {order.command()},
          .label = std::move(label),
          .keeps_selection = true,
          .replaces = 0};
}

Option slider_for(const Order& order, std::string label, Armies least, Armies most) {
  Option option = option_for(order, label);
  option.fields = {{.label = std::move(label), .number = 0, .least = least, .most = most}};
  return option;
}

void offer_moves(const Orders& orders, PlaceId place, std::vector<Option>& options) {
  const Data& data = orders.data();
  Defenders defenders(orders);
  for (const Order& order : orders.all()) {
    if (order.is_move() && order.place != place) defenders.suffer(order);
  }
  for (const PlaceId target : data.graph.links(place)) {
    const Armies armies = orders.ordered(place, target) + orders.spare(place);
    const bool attacks = is_attack(orders, target);
    Option& option = options.emplace_back(option_for(
        {place, target, armies}, fmt::format("{} {}", attacks ? "Attack with" : "Move", armies)));
    option.target = target;
    if (!attacks) continue;
    option.odds = odds_of_capture(data, armies, defenders.at(target));
    option.about = forecast(data, armies, defenders.at(target));
  }
}

void offer_sliders(const Orders& orders, PlaceId place, std::vector<Option>& options) {
  const Armies spare = orders.spare(place);
  for (const Order& order : orders.all()) {
    if (order.place != place) continue;
    if (order.is_move()) {
      options.push_back(
          slider_for(order, "To " + orders.data().names[order.target], 0, order.armies + spare));
    } else if (order.armies > 0 && spare > 0) {
      // It leaves as many as the moves need.
      options.push_back(slider_for(order, "Added here", std::max<Armies>(0, order.armies - spare),
                                   order.armies + orders.unplaced()));
    }
  }
}

}  // namespace

View view_of(const Data& data, const Knowledge& known) {
  IdVector<PlaceId, std::uint32_t> seen_rounds(data.graph.size());
  PlaceSet shown = known.sight;
  for (const Memory& memory : known.memories) {
    seen_rounds[memory.place] = memory.round;
    shown.add(memory.place);
  }
  View view;
  view.places.reserve(shown.size());
  view.pieces.reserve(shown.size());
  for (const PlaceId place : shown) {
    const auto [owner, armies] = known.places[place];
    const std::uint32_t seen = seen_rounds[place];
    view.places.push_back({place, owner, seen == 0 ? Sight::kInSight : Sight::kRemembered, seen});
    if (armies == 0) continue;
    view.pieces.push_back({piece_at(place), KindId{}, owner, place, seen});
    view.pieces.back().traits.push_back({"badge", armies});
  }
  add_counters(data, known, view);
  if (!data.regions.empty()) view.panels.push_back(regions_panel(data, known));
  return view;
}

Plan<Knowledge> plan_of(const Orders& orders) {
  const Data& data = orders.data();
  Plan<Knowledge> plan{orders.known(), {}, orders.unfinished()};
  Defenders defenders(orders);
  std::map<PlaceId, Note> best_attacks;
  for (const Order& order : orders.all()) {
    plan.projected.places[order.place].armies = orders.staying(order.place);
    const std::string& home = data.names[order.place];
    plan.notes.push_back({.text = order.is_move() ? fmt::format("{}: {} → {}", order.armies, home,
                                                                data.names[order.target])
                                                  : fmt::format("+{} in {}", order.armies, home),
                          .caption_of = order.index});
    if (!order.is_move() || order.armies == 0 || !is_attack(orders, order.target)) continue;
    const Armies against = defenders.at(order.target);
    const std::uint32_t odds = odds_of_capture(data, order.armies, against);
    Note& note = best_attacks[order.target];
    if (odds > note.odds) {
      note = {false, order.target,
              data.names[order.target] + ", " + forecast(data, order.armies, against), odds};
    }
    defenders.suffer(order);
  }
  for (auto& [place, note] : best_attacks) plan.notes.push_back(std::move(note));
  return plan;
}

Options options_for(const Orders& orders, Selection selection) {
  const Data& data = orders.data();
  const Armies unplaced = orders.unplaced();
  PlaceSet moving(data.graph.size());
  for (const Order& order : orders.all()) {
    if (order.is_move()) moving.add(order.place);
  }
  const auto is_ready = [&](PlaceId place) {
    return orders.is_own(place) && (unplaced > 0 || moving.has(place) || orders.spare(place) > 0);
  };
  Options offered;
  for (const PlaceId place : orders.known().sight) {
    if (!is_ready(place)) continue;
    offered.ready.push_back(piece_at(place));
    if (orders.spare(place) > 0 && !moving.has(place)) offered.idle.push_back(piece_at(place));
  }
  if (selection.size() != 1 || !is_ready(place_of(selection[0]))) return offered;
  const PlaceId place = place_of(selection[0]);
  if (unplaced > 0) {
    const Armies added = orders.ordered(place, kNowhere);
    offered.options = {
        option_for({place, kNowhere, added + 1}, "Add 1"),
        option_for({place, kNowhere, added + unplaced}, fmt::format("Add all {}", unplaced))};
    if (unplaced == 1) offered.options.pop_back();
    return offered;
  }
  if (orders.spare(place) > 0) offer_moves(orders, place, offered.options);
  offer_sliders(orders, place, offered.options);
  return offered;
}

}  // namespace redoubt::conquest
