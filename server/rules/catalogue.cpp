#include "server/rules/catalogue.hpp"

#include <algorithm>
#include <string>

#include <fmt/format.h>

#include "common/base/text.hpp"

namespace redoubt {

void add_term(google::protobuf::RepeatedPtrField<pb::Term>& terms, std::string_view key,
              std::string_view name, std::string_view about) {
  pb::Term& term = *terms.Add();
  term.set_key(std::string(key));
  term.set_name(std::string(name));
  term.set_about(std::string(about));
}

void add_terms(google::protobuf::RepeatedPtrField<pb::Term>& terms,
               std::initializer_list<std::pair<const char*, const char*>> names) {
  for (const auto& [key, name] : names) add_term(terms, key, name, "");
}

void add_sides(const GameSource& source, std::size_t least, pb::Catalogue& catalogue) {
  const TomlTable& holder = source.holder_of("sides");
  const std::vector<TomlTable> tables = holder.tables("sides");
  if (tables.size() < least || tables.size() > kMaxSeats)
    holder.fail("sides", fmt::format("'sides' must list {} to {} sides.", least, kMaxSeats));
  for (const TomlTable& table : tables) {
    table.allow_only({"key", "name", "colour", "emblem"});
    const std::string key = table.text("key");
    const std::string colour = table.text("colour");
    if (key.empty() || std::ranges::count(catalogue.sides(), key, &pb::Side::key) > 0)
      table.fail("key", "Each side needs a key of its own.");
    if (colour.size() != 7 || colour[0] != '#' ||
        colour.find_first_not_of("0123456789abcdefABCDEF", 1) != std::string::npos)
      table.fail("colour", "A colour is written as \"#rrggbb\".");
    pb::Side& side = *catalogue.add_sides();
    side.set_key(key);
    side.set_team(key);
    side.set_name(table.text("name"));
    side.set_colour(colour);
    side.set_emblem(name_key(table.text("emblem")));
  }
}

Result result_by_score(const pb::Catalogue& catalogue, std::vector<std::int64_t> scores,
                       std::string_view unit) {
  const std::int64_t best = std::ranges::max(scores);
  Result result{"draw"};
  std::vector<std::string_view> names;
  for (const Seat seat : IdRange<Seat>(scores.size())) {
    if (scores[index_of(seat)] != best) continue;
    const pb::Side& side = catalogue.sides(static_cast<int>(index_of(seat)));
    result.winner = names.empty() ? side.team() : "draw";
    result.winners.push_back(seat);
    names.emplace_back(side.name());
  }
  result.text = fmt::format("{} {}, with {} {}.", fmt::join(names, " and "),
                            names.size() == 1 ? "wins" : "draw", best, unit);
  result.scores = std::move(scores);
  return result;
}

void add_map_sizes(const GameSource& source, std::initializer_list<std::string> keys,
                   pb::Catalogue& catalogue) {
  std::vector<std::string> known = keys;
  known.emplace_back("name");
  for (const TomlTable& table : source.holder_of("sizes").tables("sizes")) {
    table.allow_only(known);
    pb::MapSize& size = *catalogue.add_sizes();
    size.set_name(table.text("name"));
    for (const pb::Setting& setting : catalogue.settings()) {
      if (std::ranges::count(keys, setting.key()) == 0) continue;
      size.add_keys(setting.key());
      size.add_values(table.integer(setting.key(), setting.least(), setting.most()));
    }
  }
}

std::vector<int> offer_to_each_seat(const GameSource& source, const SettingSpec& spec,
                                    std::span<const SeatOption> options, std::uint32_t command,
                                    pb::Catalogue& catalogue) {
  SettingSpec each = spec;
  each.most = std::ssize(options);
  each.choices = {fmt::format("{}: its player's choice", spec.name)};
  for (const SeatOption& option : options) each.choices.push_back(option.name);
  std::vector<int> values;
  for (const TomlTable& side : source.holder_of("sides").tables("sides")) {
    each.key = fmt::format("{}_{}", spec.key, values.size() + 1);
    each.name = fmt::format("{} of {}", spec.name, side.text("name"));
    values.push_back(static_cast<int>(source.offer(each, catalogue)));
    pb::Setting& setting = *catalogue.mutable_settings()->rbegin();
    setting.set_seat(static_cast<std::uint32_t>(values.size() - 1));
    setting.set_command(command);
    setting.add_choice_abouts(spec.about);
    for (const SeatOption& option : options) setting.add_choice_abouts(option.about);
  }
  return values;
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
