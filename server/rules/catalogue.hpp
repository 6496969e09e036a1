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

/// Lists the data's `sizes`, if it has any: tables with a `name` and a value for each of `keys`.
void add_map_sizes(const GameSource& source, std::initializer_list<std::string> keys,
                   pb::Catalogue& catalogue);

/// One of the things among which each seat chooses, such as a faction.
struct SeatOption {
  std::string name;
  std::string about;
};

/// Offers the settings KEY_1, KEY_2 and so on, one for each side that the data lists, and gives
/// their values: 0 leaves the choice to the seat, which makes it with a command of this kind, and
/// the options count from 1.
std::vector<int> offer_to_each_seat(const GameSource& source, const SettingSpec& spec,
                                    std::span<const SeatOption> options, std::uint32_t command,
                                    pb::Catalogue& catalogue);

void add_tray(pb::Catalogue& catalogue, PlaceId place, Seat seat, std::string_view name);

pb::DecisionKind& add_decision(pb::Catalogue& catalogue, std::string_view key,
                               std::string_view name, std::string_view prompt);

void add_event(pb::Catalogue& catalogue, std::string_view key, pb::EventKind::Effect effect,
               std::string_view wording);

}  // namespace redoubt
