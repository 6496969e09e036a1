// Converts the plain values to and from their protobuf messages.
#pragma once

#include <vector>

#include "common/view/command.hpp"
#include "common/view/event.hpp"
#include "common/view/view.hpp"
#include "proto/command.pb.h"
#include "proto/view.pb.h"

namespace redoubt {

void to_wire(const Trait& trait, pb::Trait& out);
void to_wire(const PlaceView& place, pb::Place& out);
void to_wire(const PieceView& piece, pb::Piece& out);
void to_wire(const Counter& counter, pb::Counter& out);
void to_wire(const Panel& panel, pb::Panel& out);
void to_wire(const Status& status, pb::Status& out);
void to_wire(const Roll& roll, pb::Roll& out);
void to_wire(const Event& event, pb::Event& out);
void to_wire(const Command& command, pb::Command& out);
void to_wire(const FormField& field, pb::Field& out);
void to_wire(const Option& option, pb::Option& out);
void to_wire(const Note& note, pb::Note& out);
void to_wire(const Refusal& refusal, pb::Refusal& out);

Trait from_wire(const pb::Trait& trait);
PlaceView from_wire(const pb::Place& place);
PieceView from_wire(const pb::Piece& piece);
Counter from_wire(const pb::Counter& counter);
Panel from_wire(const pb::Panel& panel);
Status from_wire(const pb::Status& status);
Roll from_wire(const pb::Roll& roll);
Event from_wire(const pb::Event& event);
Command from_wire(const pb::Command& command);
FormField from_wire(const pb::Field& field);
Option from_wire(const pb::Option& option);
Note from_wire(const pb::Note& note);
Refusal from_wire(const pb::Refusal& refusal);

template <class Values, class Message>
void to_wire(const Values& values, google::protobuf::RepeatedPtrField<Message>& out) {
  for (const auto& value : values) to_wire(value, *out.Add());
}

template <class Values, class Number>
void to_wire(const Values& values, google::protobuf::RepeatedField<Number>& out) {
  out.Reserve(out.size() + static_cast<int>(values.size()));
  for (const auto value : values) out.AddAlreadyReserved(static_cast<Number>(value));
}

template <class Message>
auto from_wire(const google::protobuf::RepeatedPtrField<Message>& messages) {
  std::vector<decltype(from_wire(messages[0]))> values;
  values.reserve(static_cast<std::size_t>(messages.size()));
  for (const Message& message : messages) values.push_back(from_wire(message));
  return values;
}

template <class Id, class Number>
std::vector<Id> from_wire(const google::protobuf::RepeatedField<Number>& numbers) {
  std::vector<Id> ids;
  ids.reserve(static_cast<std::size_t>(numbers.size()));
  for (const Number number : numbers) ids.push_back(static_cast<Id>(number));
  return ids;
}

}  // namespace redoubt
