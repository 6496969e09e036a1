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
  out.set_terrain(place.terrain);
  out.set_region(place.region);
  to_wire(place.traits, *out.mutable_traits());
}

PlaceView from_wire(const pb::Place& place) {
  return {PlaceId{place.id()},
          seat_if(place.has_owner(), place.owner()),
          static_cast<Sight>(place.sight()),
          place.seen_round(),
          static_cast<std::uint16_t>(place.terrain()),
          static_cast<std::uint16_t>(place.region()),
          Traits(from_wire(place.traits()))};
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
  if (!counter.text.empty()) out.set_text(counter.text);
}

Counter from_wire(const pb::Counter& counter) {
  return {counter.id(),
          counter.label(),
          counter.value(),
          counter.goal(),
          seat_if(counter.has_side(), counter.side()),
          counter.text()};
}

void to_wire(const Panel& panel, pb::Panel& out) {
  out.set_id(panel.id);
  out.set_title(panel.title);
  out.set_tab(panel.tab);
  out.mutable_columns()->Assign(panel.columns.begin(), panel.columns.end());
  out.set_opens(panel.opens);
  if (panel.place != kNowhere) out.set_place(index_of(panel.place));
  for (const Panel::Row& row : panel.rows) {
    auto& message = *out.add_rows();
    message.set_label(row.label);
    message.set_text(row.text);
    to_wire(row.places, *message.mutable_places());
    if (row.progress) message.set_progress(*row.progress);
    message.set_warning(row.warning);
    for (const auto& [text, number] : row.cells) {
      pb::Panel::Cell& cell = *message.add_cells();
      cell.set_text(text);
      if (number) cell.set_number(*number);
    }
    if (row.piece) message.set_piece(index_of(*row.piece));
    if (row.mark) message.set_mark(*row.mark);
  }
}

Panel from_wire(const pb::Panel& panel) {
  Panel out{panel.id(),
            panel.title(),
            {},
            panel.tab(),
            panel.has_place() ? PlaceId{panel.place()} : kNowhere,
            {panel.columns().begin(), panel.columns().end()},
            panel.opens()};
  for (const auto& row : panel.rows()) {
    out.rows.push_back({row.label(),
                        row.text(),
                        from_wire<PlaceId>(row.places()),
                        value_if(row.has_progress(), row.progress()),
                        row.warning(),
                        {},
                        value_if(row.has_piece(), PieceId{row.piece()}),
                        value_if(row.has_mark(), row.mark())});
    for (const auto& cell : row.cells())
      out.rows.back().cells.push_back({cell.text(), value_if(cell.has_number(), cell.number())});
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
  for (const auto& [side, defends, name, size, count, health] : event.report.stacks) {
    pb::Report::Stack& stack = *out.mutable_report()->add_stacks();
    stack.set_side(index_of(side));
    stack.set_defends(defends);
    stack.set_name(name);
    stack.set_size(size);
    stack.set_count(count);
    stack.set_health(health);
  }
  for (const auto& [round, from, to, weapon, damage, left, health] : event.report.shots) {
    pb::Report::Shot& shot = *out.mutable_report()->add_shots();
    shot.set_round(round);
    shot.set_from(from);
    shot.set_to(to);
    shot.set_weapon(weapon);
    shot.set_damage(damage);
    shot.set_left(left);
    shot.set_health(health);
  }
}

Event from_wire(const pb::Event& event) {
  Event out{event.kind(), from_wire<std::int64_t>(event.arguments()),
            from_wire<PlaceId>(event.places()), from_wire(event.rolls()), event.text()};
  for (const auto& stack : event.report().stacks()) {
    out.report.stacks.push_back({static_cast<Seat>(stack.side()), stack.defends(), stack.name(),
                                 stack.size(), stack.count(), stack.health()});
  }
  for (const auto& shot : event.report().shots()) {
    out.report.shots.push_back({shot.round(), shot.from(), shot.to(), shot.weapon(), shot.damage(),
                                shot.left(), shot.health()});
  }
  return out;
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

void to_wire(const FormField& field, pb::Field& out) {
  out.set_label(field.label);
  if (field.number) out.set_number(*field.number);
  out.set_least(field.least);
  out.set_most(field.most);
  for (const auto& [name, value] : field.choices) {
    pb::Field::Choice& choice = *out.add_choices();
    choice.set_name(name);
    choice.set_value(value);
  }
  out.set_unit(field.unit);
}

FormField from_wire(const pb::Field& field) {
  FormField out{
      field.label(), value_if(field.has_number(), field.number()), field.least(), field.most(), {},
      field.unit()};
  for (const auto& choice : field.choices()) out.choices.push_back({choice.name(), choice.value()});
  return out;
}

void to_wire(const Option& option, pb::Option& out) {
  to_wire(option.commands, *out.mutable_commands());
  if (option.target != kNowhere) out.set_target(index_of(option.target));
  out.set_label(option.label);
  if (option.odds) out.set_odds(*option.odds);
  out.set_provisional(option.provisional);
  if (!option.about.empty()) out.set_about(option.about);
  if (!option.unavailable.empty()) out.set_unavailable(option.unavailable);
  to_wire(option.stops, *out.mutable_stops());
  out.set_keeps_selection(option.keeps_selection);
  if (option.panel) out.set_panel(*option.panel);
  if (option.row) out.set_row(*option.row);
  to_wire(option.fields, *out.mutable_fields());
  if (option.replaces) out.set_replaces(*option.replaces);
  if (!option.detail.empty()) out.set_detail(option.detail);
  out.set_advised(option.advised);
}

Option from_wire(const pb::Option& option) {
  return {from_wire(option.commands()),
          option.has_target() ? PlaceId{option.target()} : kNowhere,
          option.label(),
          value_if(option.has_odds(), option.odds()),
          option.provisional(),
          option.about(),
          option.unavailable(),
          from_wire<PlaceId>(option.stops()),
          option.keeps_selection(),
          value_if(option.has_panel(), option.panel()),
          value_if(option.has_row(), option.row()),
          from_wire(option.fields()),
          value_if(option.has_replaces(), option.replaces()),
          option.detail(),
          option.advised()};
}

void to_wire(const Note& note, pb::Note& out) {
  out.set_warning(note.warning);
  if (note.place != kNowhere) out.set_place(index_of(note.place));
  out.set_text(note.text);
  if (note.odds) out.set_odds(*note.odds);
  if (note.caption_of) out.set_caption_of(*note.caption_of);
}

Note from_wire(const pb::Note& note) {
  return {note.warning(), note.has_place() ? PlaceId{note.place()} : kNowhere, note.text(),
          value_if(note.has_odds(), note.odds()),
          value_if(note.has_caption_of(), note.caption_of())};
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
