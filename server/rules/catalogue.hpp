// Short ways to fill in a game's Catalogue.
#pragma once

#include <string_view>

#include "common/base/ids.hpp"
#include "proto/catalogue.pb.h"

namespace redoubt {

void add_term(google::protobuf::RepeatedPtrField<pb::Term>& terms, std::string_view key,
              std::string_view name, std::string_view about);

void add_tray(pb::Catalogue& catalogue, PlaceId place, Seat seat, std::string_view name);

pb::DecisionKind& add_decision(pb::Catalogue& catalogue, std::string_view key,
                               std::string_view name, std::string_view prompt);

void add_event(pb::Catalogue& catalogue, std::string_view key, pb::EventKind::Effect effect,
               std::string_view wording);

}  // namespace redoubt
