#include "common/view/wire.hpp"

namespace redoubt {
namespace {

template <class Value>
std::optional<Value> value_if(bool is_set, Value value) {
  return is_set ? std::optional(value) : std::nullopt;
}

Seat seat_if(bool is_set, std::uint32_t seat) { return is_set ? static_cast<Seat>(seat) : kNobody; }

}  // namespace

void to_wire(const Trait& trait, pb::Trait& out) {
  out.set_key(trait.key);
  out.set_number(trait.number);
  out.set_text(trait.text);
}

Trait from_wire(const pb::Trait& trait) { return {trait.key(), trait.number(), trait.text()}; }

void to_wire(const PlaceView& place, pb::Place& out) {
  out.set_id(index_of(place.id));
  if (place.owner != kNobody) out.set_owner(index_of(place.owner));
  out.set_sight(static_cast<pb::Place::Sight>(place.sight));
  out.set_seen_round(place.seen_round);
  to_wire(place.traits, *out.mutable_traits());
}

PlaceView from_wire(const pb::Place& place) {
  return {PlaceId{place.id()}, seat_if(place.has_owner(), place.owner()),
          static_cast<Sight>(place.sight()), place.seen_round(), Traits(from_wire(place.traits()))};
}

void to_wire(const PieceView& piece, pb::Piece& out) {
  out.set_id(index_of(piece.id));
  out.set_kind(index_of(piece.kind));
  if (piece.owner != kNobody) out.set_owner(index_of(piece.owner));
  out.set_place(index_of(piece.place));
  out.set_seen_round(piece.seen_round);
  to_wire(piece.traits, *out.mutable_traits());
}

PieceView from_wire(const pb::Piece& piece) {
  return {PieceId{piece.id()},
          static_cast<KindId>(piece.kind()),
          seat_if(piece.has_owner(), piece.owner()),
          PlaceId{piece.place()},
          piece.seen_round(),
          Traits(from_wire(piece.traits()))};
}

void to_wire(const Counter& counter, pb::Counter& out) {
  out.set_id(counter.id);
  out.set_label(counter.label);
  out.set_value(counter.value);
  out.set_goal(counter.goal);
  if (counter.side != kNobody) out.set_side(index_of(counter.side));
}

Counter from_wire(const pb::Counter& counter) {
  return {counter.id(), counter.label(), counter.value(), counter.goal(),
          seat_if(counter.has_side(), counter.side())};
}

void to_wire(const Panel& panel, pb::Panel& out) {
  out.set_id(panel.id);
  out.set_title(panel.title);
  for (const Panel::Row& row : panel.rows) {
    auto& message = *out.add_rows();
    message.set_label(row.label);
    message.set_text(row.text);
    to_wire(row.places, *message.mutable_places());
  }
}

Panel from_wire(const pb::Panel& panel) {
  Panel out{panel.id(), panel.title()};
  for (const auto& row : panel.rows()) {
    out.rows.push_back({row.label(), row.text(), from_wire<PlaceId>(row.places())});
  }
  return out;
}

void to_wire(const Status& status, pb::Status& out) {
  out.set_round(status.round);
  for (const auto& [seat, kind, ready] : status.waiting) {
    auto& waiting = *out.add_waiting();
    waiting.set_seat(index_of(seat));
    waiting.set_kind(kind);
    waiting.set_ready(ready);
  }
  out.set_decision(status.decision);
  if (!status.result) return;
  auto& result = *out.mutable_result();
  result.set_winner(status.result->winner);
  to_wire(status.result->winners, *result.mutable_winners());
  result.set_text(status.result->text);
  to_wire(status.result->scores, *result.mutable_scores());
}

Status from_wire(const pb::Status& status) {
  Status out{.round = status.round(), .decision = status.decision()};
  for (const auto& waiting : status.waiting()) {
    out.waiting.push_back({static_cast<Seat>(waiting.seat()), waiting.kind(), waiting.ready()});
  }
  if (status.has_result()) {
    const auto& result = status.result();
    out.result = {result.winner(), from_wire<Seat>(result.winners()), result.text(),
                  from_wire<std::int64_t>(result.scores())};
  }
  return out;
}

void to_wire(const Roll& roll, pb::Roll& out) {
  out.set_round(roll.stream.round);
  out.set_seat(index_of(roll.stream.seat));
  out.set_purpose(roll.stream.purpose);
  out.set_place(index_of(roll.stream.place));
  out.set_index(roll.index);
  out.set_sides(roll.sides);
  out.set_value(roll.value);
}

Roll from_wire(const pb::Roll& roll) {
  const Stream stream{roll.round(), static_cast<Seat>(roll.seat()),
                      static_cast<std::uint16_t>(roll.purpose()), PlaceId{roll.place()}};
  return {stream, roll.index(), roll.sides(), roll.value()};
}

void to_wire(const Event& event, pb::Event& out) {
  out.set_kind(event.kind);
  to_wire(event.arguments, *out.mutable_arguments());
  to_wire(event.places, *out.mutable_places());
  to_wire(event.rolls, *out.mutable_rolls());
  if (!event.text.empty()) out.set_text(event.text);
}

Event from_wire(const pb::Event& event) {
  return {event.kind(), from_wire<std::int64_t>(event.arguments()),
          from_wire<PlaceId>(event.places()), from_wire(event.rolls()), event.text()};
}

void to_wire(const Command& command, pb::Command& out) {
  out.set_kind(command.kind);
  to_wire(command.pieces, *out.mutable_pieces());
  to_wire(command.places, *out.mutable_places());
  to_wire(command.numbers, *out.mutable_numbers());
  if (!command.text.empty()) out.set_text(command.text);
}

Command from_wire(const pb::Command& command) {
  return {command.kind(), from_wire<PieceId>(command.pieces()),
          from_wire<PlaceId>(command.places()), from_wire<std::int64_t>(command.numbers()),
          command.text()};
}

void to_wire(const Option& option, pb::Option& out) {
  to_wire(option.commands, *out.mutable_commands());
  if (option.target != kNowhere) out.set_target(index_of(option.target));
  out.set_label(option.label);
  if (option.odds) out.set_odds(*option.odds);
  out.set_provisional(option.provisional);
}

Option from_wire(const pb::Option& option) {
  return {from_wire(option.commands()), option.has_target() ? PlaceId{option.target()} : kNowhere,
          option.label(), value_if(option.has_odds(), option.odds()), option.provisional()};
}

void to_wire(const Note& note, pb::Note& out) {
  out.set_warning(note.warning);
  if (note.place != kNowhere) out.set_place(index_of(note.place));
  out.set_text(note.text);
  if (note.odds) out.set_odds(*note.odds);
}

Note from_wire(const pb::Note& note) {
  return {note.warning(), note.has_place() ? PlaceId{note.place()} : kNowhere, note.text(),
          value_if(note.has_odds(), note.odds())};
}

void to_wire(const Refusal& refusal, pb::Refusal& out) {
  out.set_code(refusal.code);
  out.set_reason(refusal.reason);
  if (refusal.index) out.set_index(*refusal.index);
}

Refusal from_wire(const pb::Refusal& refusal) {
  return {refusal.code(), refusal.reason(), value_if(refusal.has_index(), refusal.index())};
}

}  // namespace redoubt
