#include "server/games/invasion/move_options.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "server/games/invasion/movement.hpp"
#include "server/games/invasion/notes.hpp"

namespace redoubt::invasion {
namespace {

using Route = std::vector<PlaceId>;

struct Traveller {
  PieceId handle{};
  const Piece* unit = nullptr;
  Routes routes;
};

/// The moves of those travellers that can get to the target.
Commands moves_to(const Sketch& sketch, std::span<const Traveller> travellers, PlaceId target) {
  Commands moves;
  for (const auto& [handle, unit, routes] : travellers) {
    if (routes.reached().has(target)) {
      if (!moves.empty() || may_stop(sketch, unit->kind, target))
        moves.push_back(move_command({handle}, routes.to(target)));
      continue;
    }
    const Piece& passenger = *unit;
    const auto lift = std::ranges::find_if(moves, [&](const Command& move) {
      return move.pieces.size() == 1 && can_carry(sketch.piece(move.pieces[0]), passenger);
    });
    if (lift != moves.end() && passenger.place != target) lift->pieces.push_back(handle);
  }
  return moves;
}

Option move_option(const Sketch& sketch, Commands moves, PlaceId target, std::size_t selected) {
  Force arriving;
  for (const Command& move : moves) {
    for (const PieceId handle : move.pieces) ++arriving[sketch.piece(handle).kind];
  }
  const bool attacks = is_attack(sketch, target);
  Option option{std::move(moves), target,
                partial_label(attacks ? "Attack" : "Move",
                              static_cast<std::size_t>(arriving.units()), selected)};
  option.provisional = !has_room(sketch, target, arriving.units());
  if (!attacks) return option;
  for (const Kind kind : kUnitKinds) arriving[kind] += sketch.own(target)[kind];
  option.odds = attack_odds(sketch, target, arriving, sketch.aimed.has(target));
  if (option.odds) option.about = losses_in_words(sketch, target, arriving);
  return option;
}

/// All that makes one way differ from another: the enemy places that it passes through.
Route enemy_places_on(const Sketch& sketch, Route route) {
  route.pop_back();
  std::erase_if(route, [&](PlaceId place) { return !sketch.is_hostile(place); });
  return route;
}

/// The given way first, then the best one as short by each other first step, if it differs.
std::vector<Route> ways_like(const Sketch& sketch, const Piece& unit, const Route& best) {
  std::vector<Route> ways{best};
  for (const PlaceId first : sketch.data.graph.links(unit.place)) {
    if (first == best[0] || !sketch.data.sides[unit.side].open.has(first) ||
        blocks_ground_move(sketch.known, first))
      continue;
    const Routes onward = routes_of(sketch, unit, first, static_cast<int>(best.size()) - 1);
    if (!onward.reached().has(best.back())) continue;
    Route way = onward.to(best.back());
    way.insert(way.begin(), first);
    if (std::ranges::none_of(ways, [&](const Route& known) {
          return enemy_places_on(sketch, known) == enemy_places_on(sketch, way);
        }))
      ways.push_back(std::move(way));
  }
  return ways;
}

/// The choice is that of the first ground unit with more than a step to go. Those that set out
/// with it go the same way.
void offer_ways(const Sketch& sketch, const Option& best, std::vector<Option>& options) {
  const auto marches = [&](const Command& move) {
    return move.places.size() > 1 && !flies(sketch.piece(move.pieces[0]).kind);
  };
  const auto first = std::ranges::find_if(best.commands, marches);
  if (first == best.commands.end()) return options.push_back(best);
  const Piece& leader = sketch.piece(first->pieces[0]);
  const std::vector<Route> ways = ways_like(sketch, leader, first->places);
  for (const Route& way : ways) {
    Option& option = options.emplace_back(best);
    if (ways.size() == 1) break;
    std::vector<std::string_view> names;
    for (const PlaceId place : std::span(way).first(way.size() - 1))
      names.emplace_back(sketch.data.name(place));
    option.label += fmt::format(" through {}", fmt::join(names, ", "));
    for (Command& move : option.commands) {
      if (marches(move) && sketch.piece(move.pieces[0]).place == leader.place) move.places = way;
    }
  }
}

}  // namespace

void offer_moves(const Sketch& sketch, Selection selection, std::vector<Option>& options) {
  std::vector<Traveller> travellers;
  PlaceSet reached(sketch.data.graph.size());
  for (const PieceId handle : selection) {
    const Piece& unit = sketch.piece(handle);
    if (!can_move(sketch.data, unit)) continue;
    travellers.push_back({handle, &unit, routes_of(sketch, unit)});
    reached |= travellers.back().routes.reached();
  }
  // Transports go before their passengers, and bombers after whatever takes their landing ground.
  std::ranges::stable_sort(travellers, {}, [](const Traveller& traveller) {
    const Kind kind = traveller.unit->kind;
    return std::pair(kind == Kind::kBomber, kind != Kind::kTransport);
  });
  for (const PlaceId target : reached) {
    Commands moves = moves_to(sketch, travellers, target);
    if (!moves.empty())
      offer_ways(sketch, move_option(sketch, std::move(moves), target, travellers.size()), options);
  }
}

std::string partial_label(std::string_view label, std::size_t taken, std::size_t selected) {
  return taken == selected ? std::string(label)
                           : fmt::format("{} ({} of {})", label, taken, selected);
}

}  // namespace redoubt::invasion
