// Knowledge as the View that a client draws.
#include <fmt/format.h>

#include "server/games/invasion/cards.hpp"
#include "server/games/invasion/knowledge.hpp"
#include "server/games/invasion/supply.hpp"
#include "server/games/invasion/tips.hpp"
#include "server/games/invasion/victory.hpp"

namespace redoubt::invasion {
namespace {

void show_places(const Data& data, const Knowledge& known, View& view) {
  view.places.reserve(data.graph.size());
  for (const PlaceId place : data.graph.places()) {
    const std::uint32_t round = known.seen_round[place];
    const Sight out_of_sight = round > 0 ? Sight::kRemembered : Sight::kUnseen;
    view.places.push_back({place, known.field.owners[place],
                           known.sight.has(place) ? Sight::kInSight : out_of_sight, round});
  }
}

void show_lack_of_supply(const Data& data, const Knowledge& known, View& view) {
  for (const Seat side : data.sides.ids()) {
    if (side == kDefender) continue;
    for (const PlaceId place :
         held_by(data, known.field, side) - supplied_places(data, known.field, side)) {
      view.places[index_of(place)].traits.push_back(
          {"alert", 0,
           fmt::format("Out of supply. {} loses it unless it is joined to a zone again, and "
                       "meanwhile a city here does not count.",
                       data.name(side))});
    }
  }
}

void show_stack(const Stack& stack, PlaceId place, std::uint32_t seen_round, View& view) {
  for (const Kind kind : IdRange<Kind>(kKinds)) {
    for (std::uint32_t ordinal = 0; ordinal < stack.force[kind]; ++ordinal) {
      view.pieces.push_back({foreign_handle(place, stack.side, kind, ordinal),
                             static_cast<KindId>(kind), stack.side, place, seen_round});
    }
  }
}

void show_pieces(const Data& data, const Knowledge& known, View& view) {
  view.pieces.reserve(data.sides.back().first_row + data.sides.back().pieces);
  for (const Piece& piece : known.army) {
    view.pieces.push_back(
        {own_handle(view.pieces.size()), static_cast<KindId>(piece.kind), piece.side, piece.place});
    if (piece.driven_off) view.pieces.back().traits.push_back({"driven_off", 1, "Driven off"});
  }
  for (const PlaceId place : IdRange<PlaceId>(data.places_and_trays())) {
    for (const Team team : kTeams) {
      const Stack& stack = known.field.stacks[team][place];
      if (stack.side == kNobody || stack.side == known.viewer) continue;
      show_stack(stack, place, data.graph.has(place) ? known.seen_round[place] : 0, view);
    }
  }
}

void show_counters(const Data& data, const Knowledge& known, int supplied, View& view) {
  view.counters.reserve(2 + data.sides.size());
  view.counters.push_back({1, "Round", known.round, data.rounds});
  view.counters.push_back({2, "Invaders' cities", supplied, data.cities_to_win});
  for (const Seat side : data.sides.ids()) {
    int cities = 0;
    for (const PlaceId city : data.cities) cities += known.field.owners[city] == side ? 1 : 0;
    view.counters.push_back({3 + index_of(side), "Cities", cities, 0, side});
  }
}

void show_tip(const Data& data, const Knowledge& known, View& view) {
  if (!has_turn(data, known, known.viewer)) return;
  const Tip* tip = tip_for(data, known.viewer, known.phase, known.round);
  if (tip == nullptr) return;
  view.panels.push_back({0, "Tip", {{tip->title, tip->text, tip->places}}});
  if (!tip->explains_dice) return;
  view.panels.back().rows.push_back(
      {"The dice",
       fmt::format("In a battle each unit rolls one die, and those under attack go first. {} or "
                   "more kills, so "
                   "a larger die is better. Against a city or mountain it takes {}, unless foot, "
                   "mechanized and air units attack together.",
                   data.kills_on, data.kills_in_cover_on)});
}

void show_order_of_allies(const Data& data, const Knowledge& known, View& view) {
  if (!is_shared_turn(data, known) || !has_turn(data, known, known.viewer) ||
      known.phase != Phase::kMove)
    return;
  std::vector<std::string> names;
  for (const Seat side : sides_in_turn(data, known)) names.push_back(data.name(side));
  view.panels.push_back(
      {3,
       "Together",
       {{"", fmt::format("The orders run in this sequence: {}. A unit stays behind if an ally has "
                         "already taken or attacked its target.",
                         fmt::join(names, ", "))}}});
}

void show_hand(const Data& data, const Knowledge& known, View& view) {
  Panel hand{kHandPanel, "Partisan cards"};
  for (const CardId id : hand_of(known.cards)) {
    const Card& card = data.cards[id];
    Panel::Row& row = hand.rows.emplace_back(Panel::Row{card.name, card.rule});
    if (card.effect != Card::Effect::kMuster || known.phase != Phase::kReinforce) continue;
    for (const PlaceId place : card.area) {
      const bool retakes = card.behind_lines && known.vacant.has(place);
      if (known.field.owners[place] == kDefender || retakes) row.places.push_back(place);
    }
  }
  if (!hand.rows.empty()) view.panels.push_back(std::move(hand));
}

void show_threat(const Data& data, const Knowledge& known, int supplied, View& view) {
  const bool is_last_round = std::cmp_equal(known.round, data.rounds);
  if (known.phase == Phase::kOver || (supplied < data.cities_to_win && !is_last_round)) return;
  const auto cities = [](int count) {
    return count == 1 ? std::string("a city") : fmt::format("{} cities", count);
  };
  const bool defends = known.viewer == kDefender;
  Panel::Row row{.warning = true};
  if (supplied >= data.cities_to_win) {
    row.text = fmt::format("The invaders win this round unless {} or {} off {}.",
                           defends ? "you retake" : data.name(kDefender) + " retakes",
                           defends ? "cut" : "cuts", cities(supplied - data.cities_to_win + 1));
    for (const PlaceId city : data.cities) {
      if (known.field.owners[city] != kDefender) row.places.push_back(city);
    }
  } else {
    row.text = fmt::format("This is the last round, and the invaders are {} short.",
                           cities(data.cities_to_win - supplied));
  }
  view.panels.push_back({2, "Victory", {std::move(row)}});
}

}  // namespace

View view_of(const Data& data, const Knowledge& known) {
  View view;
  show_places(data, known, view);
  show_pieces(data, known, view);
  show_lack_of_supply(data, known, view);
  const int supplied = supplied_cities(data, known.field);
  show_counters(data, known, supplied, view);
  show_tip(data, known, view);
  show_hand(data, known, view);
  show_threat(data, known, supplied, view);
  show_order_of_allies(data, known, view);
  return view;
}

}  // namespace redoubt::invasion
