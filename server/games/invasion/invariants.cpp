// What is true of every State between two steps.
#include <utility>

#include <fmt/core.h>

#include "server/games/invasion/state.hpp"

namespace redoubt::invasion {
namespace {

using Fault = std::optional<std::string>;

Fault fault_in_standing(const Data& data, const State& state) {
  if (state.round < 1 || std::cmp_greater(state.round, data.rounds)) {
    return fmt::format("The round is {}.", state.round);
  }
  if (!data.sides.has(state.turn)) return "It is the turn of a side that is not playing.";
  if (state.phase == Phase::kSetup && (state.turn != kDefender || state.round != 1)) {
    return "Set-up is not the defender's, in the first round.";
  }
  if (data.together != (state.deciding != 0)) return "No side has a decision open.";
  for (const Seat side : data.sides.ids()) {
    if (state.phase != Phase::kOver && (state.deciding >> index_of(side) & 1) != 0 &&
        !has_turn(data, state, side))
      return "A side has a decision open outside its turn.";
  }
  const SideData& last = data.sides.back();
  if (state.owners.size() != data.graph.size() || state.cards.size() != data.cards.size() ||
      state.pieces.size() != last.first_row + last.pieces) {
    return "Places, pieces or cards have been added or lost.";
  }
  const bool may_hold_cards = state.turn == kDefender && state.phase != Phase::kSetup;
  if (!may_hold_cards && std::ranges::count(state.cards, Pile::kHand) > 0) {
    return "The defender holds a card outside its turn.";
  }
  return std::nullopt;
}

Fault fault_in_owners(const Data& data, const State& state) {
  for (const PlaceId place : data.graph.places()) {
    const Seat owner = state.owners[place];
    if (!data.sides.has(owner) || !data.sides[owner].open.has(place)) {
      return fmt::format("{} has an owner that cannot hold it.", data.name(place));
    }
  }
  return std::nullopt;
}

/// Says what is wrong after the piece's name, or nothing.
const char* fault_in_piece(const Data& data, const State& state, const Piece& piece) {
  const SideData& side = data.sides[piece.side];
  const bool regrouping = state.phase == Phase::kRegroup && has_turn(data, state, piece.side);
  if (piece.origin != kNowhere || piece.driven_off) {
    if (!regrouping || !side.open.has(piece.place)) return "is in mid-move";
    if (!side.open.has(piece.origin)) return "came from where it cannot have been";
  }
  if (piece.place == side.fallen) return nullptr;
  if (piece.place == side.staging) {
    const bool late = piece.side == kDefender && state.phase != Phase::kSetup;
    return late ? "is in staging after set-up" : nullptr;
  }
  if (!side.open.has(piece.place)) return "is in a place that is closed to it";
  if (state.phase == Phase::kSetup) return "is on the board before set-up";
  const Seat owner = state.owners[piece.place];
  if (piece.kind == Kind::kLaser) {
    return owner == piece.side && data.cities.has(piece.place) ? nullptr
                                                               : "is not in a city of its side";
  }
  const bool attacking = regrouping && team_of(owner) != team_of(piece.side);
  return owner == piece.side || attacking ? nullptr : "is in another side's territory";
}

Fault fault_in_army(const Data& data, const State& state, Seat side) {
  IdVector<PlaceId, Force> forces(data.graph.size());
  Force army;
  for (const Piece& piece : army_of(data, state, side)) {
    if (piece.side != side || index_of(piece.kind) >= kKinds) return "A piece has changed army.";
    if (const char* fault = fault_in_piece(data, state, piece)) {
      return fmt::format("{} {} {}.", data.name(side), data.name(piece.kind), fault);
    }
    ++army[piece.kind];
    if (!data.graph.has(piece.place)) continue;
    Force& force = forces[piece.place];
    ++force[piece.kind];
    const bool may_crowd = state.phase == Phase::kRegroup && has_turn(data, state, side);
    if (force[Kind::kLaser] > 1 || (force.units() > data.stack_limit && !may_crowd)) {
      return fmt::format("{} holds too many pieces.", data.name(piece.place));
    }
  }
  if (army != data.sides[side].army) return "A piece has changed kind.";
  return std::nullopt;
}

Fault fault_in_sharing(const Data& data, const State& state) {
  IdVector<PlaceId, Seat> invader(data.graph.size());
  for (const Piece& piece : state.pieces) {
    if (piece.side == kDefender || !data.graph.has(piece.place)) continue;
    const Seat other = std::exchange(invader[piece.place], piece.side);
    if (other != kDefender && other != piece.side)
      return fmt::format("Two allies share {}.", data.name(piece.place));
  }
  return std::nullopt;
}

Fault fault_in_memory(const Data& data, const State& state, Team team) {
  if (state.memory[team].size() != data.graph.size()) return "Memory does not fit the board.";
  for (const PlaceId place : data.graph.places()) {
    const auto& [stack, round] = state.memory[team][place];
    const bool sound = stack.force.empty()
                           ? stack.side == kNobody
                           : round > 0 && data.sides.has(stack.side) && team_of(stack.side) != team;
    if (!sound || round > state.round) {
      return fmt::format("What the {} saw in {} is impossible.", key_of(team), data.name(place));
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::string> broken_rule(const Data& data, const State& state) {
  if (Fault fault = fault_in_standing(data, state)) return fault;
  if (Fault fault = fault_in_owners(data, state)) return fault;
  for (const Seat side : data.sides.ids()) {
    if (Fault fault = fault_in_army(data, state, side)) return fault;
  }
  for (const Team team : kTeams) {
    if (Fault fault = fault_in_memory(data, state, team)) return fault;
  }
  return data.together ? fault_in_sharing(data, state) : std::nullopt;
}

}  // namespace redoubt::invasion
