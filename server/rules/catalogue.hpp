// Short ways to fill in a game's Catalogue.
#pragma once

#include <initializer_list>
#include <string_view>
#include <utility>

#include "common/base/ids.hpp"
#include "proto/catalogue.pb.h"
#include "server/rules/game_source.hpp"

namespace redoubt {

void add_term(google::protobuf::RepeatedPtrField<pb::Term>& terms, std::string_view key,
              std::string_view name, std::string_view about);

/// Terms that need no explaining, each as a key and a name.
void add_terms(google::protobuf::RepeatedPtrField<pb::Term>& terms,
               std::initializer_list<std::pair<const char*, const char*>> names);

/// Reads `sides` from the data, each as a team of its own. Throws InputError.
void add_sides(const GameSource& source, std::size_t least, pb::Catalogue& catalogue);

/// The highest score wins, and sides that share it draw. `unit` is what a score counts.
Result result_by_score(const pb::Catalogue& catalogue, std::vector<std::int64_t> scores,
                       std::string_view unit);

void add_tray(pb::Catalogue& catalogue, PlaceId place, Seat seat, std::string_view name);

pb::DecisionKind& add_decision(pb::Catalogue& catalogue, std::string_view key,
                               std::string_view name, std::string_view prompt);

void add_event(pb::Catalogue& catalogue, std::string_view key, pb::EventKind::Effect effect,
               std::string_view wording);

}  // namespace redoubt
