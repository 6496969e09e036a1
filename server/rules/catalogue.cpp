#include "server/rules/catalogue.hpp"

#include <string>

namespace redoubt {

void add_term(google::protobuf::RepeatedPtrField<pb::Term>& terms, std::string_view key,
              std::string_view name, std::string_view about) {
  pb::Term& term = *terms.Add();
  term.set_key(std::string(key));
  term.set_name(std::string(name));
  term.set_about(std::string(about));
}

void add_tray(pb::Catalogue& catalogue, PlaceId place, Seat seat, std::string_view name) {
  pb::Tray& tray = *catalogue.add_trays();
  tray.set_place(index_of(place));
  tray.set_seat(index_of(seat));
  tray.set_name(std::string(name));
}

pb::DecisionKind& add_decision(pb::Catalogue& catalogue, std::string_view key,
                               std::string_view name, std::string_view prompt) {
  pb::DecisionKind& decision = *catalogue.add_decisions();
  decision.set_key(std::string(key));
  decision.set_name(std::string(name));
  decision.set_prompt(std::string(prompt));
  return decision;
}

void add_event(pb::Catalogue& catalogue, std::string_view key, pb::EventKind::Effect effect,
               std::string_view wording) {
  pb::EventKind& event = *catalogue.add_events();
  event.set_key(std::string(key));
  event.set_effect(effect);
  event.set_wording(std::string(wording));
}

}  // namespace redoubt
