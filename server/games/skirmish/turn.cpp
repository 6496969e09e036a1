#include "server/games/skirmish/turn.hpp"

#include <algorithm>

namespace redoubt::skirmish {

Turn::Turn(const Field& field, Knowledge known)
    : field_(&field),
      known_(std::move(known)),
      room_(field.graph.size(), static_cast<std::int8_t>(field.stack_limit)) {
  moved_.reserve(field.moves_a_turn);
  for (const PieceId unit : known_.seen.at.ids()) {
    const PlaceId place = known_.seen.at[unit];
    if (place == kNowhere) continue;
    room_[place] =
        static_cast<std::int8_t>(field.owners[unit] == known_.viewer ? room_[place] - 1 : 0);
  }
}

OrRefusal<Turn> Turn::after(const Field& field, const Knowledge& known, Draft draft) {
  Turn turn(field, known);
  for (const Command& command : draft) {
    if (Verdict refusal = turn.check(command)) {
      refusal->index = turn.moved_.size();
      return tl::unexpected(std::move(*refusal));
    }
    turn.move(command.pieces[0], command.places[0]);
  }
  return turn;
}

Verdict Turn::check(const Command& command) const {
  if (command.kind != 0) return refuse("unknown_command", "The only command is to move.");
  if (auto fault = check_form(command, {{1, 1}, {1, 1}, {}, "A move is a unit and a territory."}))
    return fault;
  const PieceId unit = command.pieces[0];
  const PlaceId to = command.places[0];
  if (moved_.size() == field_->moves_a_turn)
    return refuse("too_many_moves", "A turn has {} moves.", field_->moves_a_turn);
  if (!field_->owners.has(unit) || field_->owners[unit] != known_.viewer)
    return refuse("unknown_piece", "You have no such unit.");
  if (!may_move(unit)) return refuse("already_moved", "A unit moves once in a turn.");
  if (!field_->graph.has(to) || !field_->graph.linked(known_.seen.at[unit], to))
    return refuse("too_far", "A unit moves to a territory next to its own.");
  if (has_room(to)) return std::nullopt;
  if (holders(*field_, known_.seen)[to] != known_.viewer)
    return refuse("enemy_held", "Another side holds {}.", field_->names[to]);
  return refuse("stack_limit", "{} would hold {} units; the limit is {}.", field_->names[to],
                field_->stack_limit + 1, field_->stack_limit);
}

bool Turn::may_move(PieceId unit) const {
  return moved_.size() < field_->moves_a_turn && field_->owners.has(unit) &&
         field_->owners[unit] == known_.viewer && std::ranges::find(moved_, unit) == moved_.end();
}

std::vector<PieceId> Turn::ready() const {
  std::vector<PieceId> units;
  for (const PieceId unit : known_.seen.at.ids()) {
    if (may_move(unit) && std::ranges::any_of(field_->graph.links(known_.seen.at[unit]),
                                              [&](PlaceId to) { return has_room(to); }))
      units.push_back(unit);
  }
  return units;
}

Verdict Turn::unfinished() const {
  const std::size_t left = field_->moves_a_turn - moved_.size();
  if (left == 0 || ready().empty()) return std::nullopt;
  return Refusal{"moves_left", fmt::format("You must still move {} of your units.", left),
                 moved_.size()};
}

void Turn::move(PieceId unit, PlaceId to) {
  ++room_[std::exchange(known_.seen.at[unit], to)];
  --room_[to];
  moved_.push_back(unit);
}

}  // namespace redoubt::skirmish
