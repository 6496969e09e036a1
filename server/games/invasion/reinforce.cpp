#include "server/games/invasion/reinforce.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "server/games/invasion/cards.hpp"

namespace redoubt::invasion {
namespace {

using Source = Grant::Source;

Grant card_grant(const Data& data, CardId id) {
  const Card& card = data.cards[id];
  const bool musters = card.effect == Card::Effect::kMuster;
  Grant grant{musters ? Source::kMuster : Source::kRedeploy, id, card.amount, {}, &card.area};
  if (musters) grant.tray = data.sides[kDefender].fallen;
  for (const Kind kind : card.kinds) grant.quota[kind] = kMostOfAKind;
  return grant;
}

Order order_of(const Grant& grant) {
  return grant.source == Source::kRedeploy ? Order::kRedeploy : Order::kPlace;
}

bool is_eligible(const Sketch& sketch, const Grant& grant, PlaceId place) {
  if (!grant.area->has(place)) return false;
  const bool may_retake = grant.card && sketch.data.cards[*grant.card].behind_lines;
  return sketch.holds(place) || (may_retake && sketch.known.vacant.has(place));
}

Grant* grant_named_by(Sketch& sketch, const Command& command) {
  const auto found = std::ranges::find_if(sketch.grants, [&](const Grant& grant) {
    if (index_of(order_of(grant)) != command.kind) return false;
    if (command.numbers.empty()) return !grant.card;
    return grant.card && index_of(*grant.card) == command.numbers[0];
  });
  return found == sketch.grants.end() ? nullptr : &*found;
}

Refusal refuse_piece(const Data& data, const Grant& grant, const Piece& piece) {
  const std::string& kind = data.name(piece.kind);
  if (grant.source == Source::kLaser && piece.kind != Kind::kLaser) {
    return refuse("needs_card", "That {} can be placed only by a card.", kind);
  }
  if (grant.tray == kNowhere ? !data.graph.has(piece.place) : piece.place != grant.tray) {
    const bool staged = grant.tray == data.sides[piece.side].staging;
    const char* tray = staged ? "in staging" : "in the reserve";
    return refuse("not_available", "That {} is not {}.", kind,
                  grant.tray == kNowhere ? "on the board" : tray);
  }
  if (grant.card) {
    const Card& card = data.cards[*grant.card];
    if (grant.left == 0) return refuse("too_many", "{} allows only {}.", card.name, card.amount);
    return refuse("wrong_kind", "{} does not apply to that {}.", card.name, kind);
  }
  if (grant.left == 0) return refuse("too_many", "You have placed all that you may this turn.");
  return refuse("wrong_kind", "The first wave has only {} of the kind {}.",
                data.first_wave[piece.kind], kind);
}

Refusal refuse_place(const Sketch& sketch, const Grant& grant, PlaceId place) {
  const Data& data = sketch.data;
  const std::string& name = data.name(place);
  if (!is_eligible(sketch, grant, place)) {
    if (grant.card) {
      const Card& card = data.cards[*grant.card];
      return refuse("wrong_place", "{} cannot be used in {}. {}", card.name, name, card.rule);
    }
    return refuse("wrong_place", "{} is not one of your {}.", name,
                  grant.source == Source::kWave ? "zones" : "cities");
  }
  if (grant.source == Source::kLaser) return refuse("has_laser", "{} already has a laser.", name);
  const int units = sketch.own(place).units() + 1;
  if (grant.source != Source::kSetup) return too_many(data, place, units);
  return refuse("setup_limit", "{} would hold {} units; each city starts with {}.", name, units,
                data.setup_per_city);
}

/// How many more pieces the grant could put on the board.
int still_to_place(const Sketch& sketch, const Grant& grant) {
  int pieces = 0;
  for (const Kind kind : IdRange<Kind>(kKinds)) {
    pieces += std::min(grant.quota[kind], sketch.own(grant.tray)[kind]);
  }
  int room = 0;
  for (const PlaceId place : *grant.area) room += room_for(sketch, grant, place);
  return std::min({grant.left, pieces, room});
}

/// What is left of the first wave, the one grant that fixes how many there are of each kind.
std::string wave_left(const Sketch& sketch, const Grant& grant) {
  std::vector<std::string> kinds;
  for (const Kind kind : IdRange<Kind>(kKinds)) {
    if (grant.quota[kind] > 0)
      kinds.push_back(fmt::format("{}\u00a0×\u00a0{}", sketch.data.name(kind), grant.quota[kind]));
  }
  return fmt::format(" Left in the first wave: {}.", fmt::join(kinds, ", "));
}

void place_piece(Play& play, const Command& command) {
  Piece& piece = play.piece(command.pieces[0]);
  const PlaceId from = piece.place;
  const PlaceId to = command.places[0];
  play.shift(piece, to);
  if (command.kind == index_of(Order::kRedeploy)) {
    play.tell_route(piece.side, {piece.kind},
                    news(News::kRedeployed, {from, to}, piece.side, piece.kind, from, to));
    play.concerns(piece);
    return;
  }
  play.tell_onlookers(piece.side, news(News::kPlaced, {to}, piece.side, piece.kind, to));
  play.concerns(piece);
  if (play.field().is_hostile(piece.side, to)) play.capture(to);
}

}  // namespace

std::vector<Grant> grants_of(const Data& data, const Knowledge& known) {
  const SideData& side = data.sides[known.viewer];
  if (known.phase == Phase::kSetup) {
    return {{Source::kSetup, {}, side.army.units(), side.army, &data.cities, side.staging}};
  }
  if (known.viewer != kDefender) {
    const bool first = known.round == 1;
    return {{Source::kWave,
             {},
             first ? data.first_wave.units() : data.later_waves,
             first ? data.first_wave : side.army,
             &side.zones,
             side.staging}};
  }
  std::vector<Grant> grants = {
      {Source::kLaser, {}, data.lasers_a_turn, {}, &data.cities, side.fallen}};
  grants[0].quota[Kind::kLaser] = kMostOfAKind;
  for (const CardId card : hand_of(known.cards)) {
    if (!data.cards[card].kinds.empty()) grants.push_back(card_grant(data, card));
  }
  return grants;
}

bool covers(const Data& data, const Grant& grant, const Piece& piece) {
  return grant.left > 0 && grant.quota[piece.kind] > 0 &&
         (grant.tray == kNowhere ? data.graph.has(piece.place) : piece.place == grant.tray);
}

int room_for(const Sketch& sketch, const Grant& grant, PlaceId place) {
  if (!is_eligible(sketch, grant, place)) return 0;
  const Force& there = sketch.own(place);
  if (grant.source == Source::kLaser) return 1 - there[Kind::kLaser];
  const Data& data = sketch.data;
  return (grant.source == Source::kSetup ? data.setup_per_city : data.stack_limit) - there.units();
}

bool can_place(const Sketch& sketch, const Grant& grant, const Piece& piece) {
  if (!covers(sketch.data, grant, piece)) return false;
  for (const PlaceId place : *grant.area) {
    if (place != piece.place && room_for(sketch, grant, place) > 0) return true;
  }
  return false;
}

Command placement(const Grant& grant, PieceId piece, PlaceId place) {
  Command command{index_of(order_of(grant)), {piece}, {place}};
  if (grant.card) command.numbers.push_back(index_of(*grant.card));
  return command;
}

Verdict try_placement(Sketch& sketch, const Command& command) {
  Grant* grant = grant_named_by(sketch, command);
  if (grant == nullptr) return refuse("unknown_card", "You hold no such card for that command.");
  const Piece& piece = sketch.piece(command.pieces[0]);
  const PlaceId place = command.places[0];
  if (!covers(sketch.data, *grant, piece)) return refuse_piece(sketch.data, *grant, piece);
  if (place == piece.place) {
    return refuse("wrong_place", "That {} is already in {}.", sketch.data.name(piece.kind),
                  sketch.data.name(place));
  }
  if (room_for(sketch, *grant, place) <= 0) return refuse_place(sketch, *grant, place);
  --grant->left;
  --grant->quota[piece.kind];
  sketch.send(command.pieces[0], place);
  if (!sketch.holds(place)) sketch.take(place);
  return std::nullopt;
}

Verdict unplaced_pieces(const Sketch& sketch) {
  for (const Grant& grant : sketch.grants) {
    const int count = grant.source == Source::kRedeploy ? 0 : still_to_place(sketch, grant);
    if (count == 0) continue;
    Refusal refusal =
        refuse("unplaced", "You must still place {} {}{}{}{}.", count,
               grant.source == Source::kLaser ? "laser" : "unit", count == 1 ? "" : "s",
               grant.card ? " for " : "", grant.card ? sketch.data.cards[*grant.card].name : "");
    if (grant.source == Source::kWave && sketch.known.round == 1)
      refusal.reason += wave_left(sketch, grant);
    refusal.index = static_cast<std::uint32_t>(sketch.targets.size());
    return refusal;
  }
  return std::nullopt;
}

std::vector<Outcome> reinforce(Play& play, Draft commands) {
  std::vector<Outcome> outcomes;
  outcomes.reserve(commands.size());
  for (const Command& command : commands) {
    if (command.kind == index_of(Order::kStrike)) {
      outcomes.push_back(play.outcome(strike(play, command), command));
    } else {
      place_piece(play, command);
      outcomes.push_back(play.outcome(Fate::kPlaced, command));
    }
  }
  if (play.state.phase == Phase::kSetup) {
    const SideData& defender = play.data.sides[kDefender];
    for (Piece& piece : play.army(kDefender)) {
      if (piece.place == defender.staging) play.shift(piece, defender.fallen);
    }
  }
  return outcomes;
}

}  // namespace redoubt::invasion
