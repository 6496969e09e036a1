#include "server/games/invasion/data.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "common/base/text.hpp"
#include "proto/board.pb.h"
#include "server/games/invasion/army_scale.hpp"
#include "server/games/invasion/deck.hpp"
#include "server/games/invasion/reading.hpp"
#include "server/games/invasion/terrain.hpp"
#include "server/games/invasion/tips.hpp"

namespace redoubt::invasion {
namespace {

constexpr int kLargestDie = 100;

/// A kind that is not named has none.
Force read_force(const GameSource& source, std::string_view key, bool with_partisans) {
  const TomlTable table = section(source, key);
  std::vector<std::string> known(kKindKeys.begin(), kKindKeys.begin() + index_of(Kind::kPartisan));
  if (with_partisans) known.emplace_back("partisan");
  table.allow_only(known);
  Force force;
  for (const Kind kind : kUnitKinds) {
    const char* kind_key = kKindKeys[index_of(kind)];
    if (!table.has(kind_key)) continue;
    force[kind] = static_cast<std::uint8_t>(table.integer(kind_key, 0, kMostOfAKind));
  }
  if (force.units() == 0) source.holder_of(key).fail(key, fmt::format("'{}' has no units.", key));
  return force;
}

void read_units(const GameSource& source, Data& data) {
  const TomlTable units = section(
      source, "units", {"infantry", "transport", "hovertank", "helicopter", "bomber", "partisan"});
  for (const Kind kind : kUnitKinds) {
    const TomlTable unit = units.table(kKindKeys[index_of(kind)]);
    if (kind == Kind::kPartisan) {
      unit.allow_only({"name", "die", "move", "die_alone"});
      data.lone_partisan_die = read_number(unit, "die_alone", 2, kLargestDie);
    } else {
      unit.allow_only({"name", "die", "move"});
    }
    data.kinds[kind] = {read_words(unit, "name"), read_number(unit, "die", 2, kLargestDie),
                        read_number(unit, "move", 1, 12)};
  }
}

void order_victims(Data& data) {
  using enum Class;
  constexpr std::array<std::array<Class, 3>, 3> kPreferred = {
      {{kAir, kMechanized, kFoot}, {kMechanized, kFoot, kAir}, {kFoot, kMechanized, kAir}}};
  data.largest_first = kUnitKinds;
  std::ranges::stable_sort(data.largest_first, std::greater{},
                           [&](Kind kind) { return data.kinds[kind].die; });
  for (const Class firing : kFiringOrder) {
    const auto& preferred = kPreferred[index_of(firing)];
    KindOrder& victims = data.victims[index_of(firing)] = data.largest_first;
    std::ranges::stable_sort(
        victims, {}, [&](Kind kind) { return std::ranges::find(preferred, class_of(kind)); });
  }
}

Shot read_shot(const TomlTable& table) {
  const int die = read_number(table, "die", 2, kLargestDie);
  return {die, read_number(table, "kills_on", 1, die)};
}

void read_fighting(const GameSource& source, Data& data) {
  const TomlTable battle =
      section(source, "battle", {"kills_on", "kills_in_cover_on", "drives_off_on"});
  data.kills_on = read_number(battle, "kills_on", 2, kLargestDie);
  data.kills_in_cover_on = read_number(battle, "kills_in_cover_on", data.kills_on, kLargestDie);
  data.drives_off_on = read_number(battle, "drives_off_on", 0, data.kills_on - 1);

  const TomlTable lasers = section(source, "lasers", {"name", "die", "kills_on", "built_a_turn"});
  data.kinds[Kind::kLaser].name = read_words(lasers, "name");
  data.laser = read_shot(lasers);
  data.lasers_a_turn = read_number(lasers, "built_a_turn", 0, 10);
  data.strike = read_shot(section(source, "strikes", {"die", "kills_on"}));
}

SideData read_side(const TomlTable& table) {
  table.allow_only({"key", "name", "colour", "emblem"});
  SideData side{name_key(read_words(table, "key")), read_words(table, "name"), table.text("colour"),
                name_key(table.text("emblem"))};
  if (side.colour.size() != 7 || side.colour[0] != '#' ||
      side.colour.find_first_not_of("0123456789abcdefABCDEF", 1) != std::string::npos) {
    table.fail("colour", "'colour' must look like \"#0072b2\".");
  }
  read_choice(table, "emblem", side.emblem, {"star", "triangle", "square", "diamond", "circle"});
  return side;
}

void read_sides(const GameSource& source, Data& data) {
  const TomlTable& holder = source.holder_of("sides");
  const std::vector<TomlTable> tables = holder.tables("sides");
  if (tables.size() < 2 || tables.size() > kMostSides) {
    holder.fail("sides", "'sides' must list the defender and then one to three invaders.");
  }
  for (const TomlTable& table : tables) {
    SideData side = read_side(table);
    if (data.sides.empty() && side.key != key_of(Team::kDefence)) {
      table.fail("key", "The first side's key must be \"defender\".");
    }
    if (std::ranges::find(data.sides, side.key, &SideData::key) != data.sides.end()) {
      table.fail("key", fmt::format("Two sides have the key '{}'.", side.key));
    }
    data.sides.push_back(std::move(side));
  }
}

void raise_armies(const GameSource& source, Data& data) {
  Force invader = read_force(source, "invader_army", false);
  data.first_wave = read_force(source, "first_wave", false);
  for (const Kind kind : kUnitKinds) {
    if (data.first_wave[kind] <= invader[kind]) continue;
    source.holder_of("first_wave")
        .fail("first_wave",
              fmt::format("The first wave has {} of '{}', but an army has only {}.",
                          data.first_wave[kind], kKindKeys[index_of(kind)], invader[kind]));
  }
  const ArmyScale scale = army_scale(source, data);
  invader = scaled(invader, scale.invader);
  data.first_wave = scaled(data.first_wave, scale.invader);
  data.later_waves = scaled(top_number(source, "later_waves", 1, kMostOfAKind), scale.invader);
  Force defender = scaled(read_force(source, "defender_army", true), scale.defender);
  // As many lasers as could ever stand at once.
  defender[Kind::kLaser] = static_cast<std::uint8_t>(std::min(
      {data.rounds * data.lasers_a_turn, static_cast<int>(data.cities.size()), kMostOfAKind}));

  std::size_t row = 0;
  auto tray = static_cast<std::uint32_t>(data.graph.size());
  for (const Seat seat : data.sides.ids()) {
    SideData& side = data.sides[seat];
    side.army = seat == kDefender ? defender : invader;
    side.first_row = row;
    side.pieces = static_cast<std::size_t>(side.army.units()) + side.army[Kind::kLaser];
    side.staging = PlaceId{tray++};
    side.fallen = PlaceId{tray++};
    row += side.pieces;
  }
}

int usual_cities_to_win(const GameSource& source, int cities) {
  constexpr std::string_view kKey = "cities_to_win";
  // Five in eight, rounded up.
  if (!source.holder_of(kKey).has(kKey)) return (cities * 5 + 7) / 8;
  const int wanted = top_number(source, kKey, 1, 20'000);
  if (wanted > cities && source.is_from_board(kKey)) {
    source.holder_of(kKey).fail(
        kKey, fmt::format("'{}' is {}, but the board's cities number {}.", kKey, wanted, cities));
  }
  return std::min(cities, wanted);
}

void read_settings(const GameSource& source, Data& data, pb::Catalogue& catalogue) {
  const auto offer = [&](const SettingSpec& spec) {
    return static_cast<int>(source.offer(spec, catalogue));
  };
  const int cities = static_cast<int>(data.cities.size());
  data.fog = offer({"fog", "Fog", "Hide the units that a side is too far away to see.", 0, 1,
                    source.holder_of("fog").flag_or("fog", true) ? 1 : 0}) != 0;
  data.rounds = offer({"rounds", "Rounds", "The defender wins by holding out for this many rounds.",
                       1, kMostRounds, top_number(source, "rounds", 1, kMostRounds)});
  data.cities_to_win = offer({"cities_to_win", "Cities to win",
                              "The invaders win by holding this many cities in supply.", 1, cities,
                              usual_cities_to_win(source, cities)});
  // Data without the key has no such setting.
  if (source.holder_of("together").has("together") && data.sides.size() > 2) {
    constexpr auto kKey = "together_spares";
    const int spared = source.holder_of(kKey).has(kKey) ? top_number(source, kKey, 0, cities) : 0;
    std::string help = "The invaders all move at the same time, so that a round has two turns.";
    if (spared > 0)
      help += fmt::format(" That is harder, so their cities to win are {} fewer.", spared);
    data.together = offer({"together", "Invaders together", help, 0, 1,
                           source.holder_of("together").flag_or("together", false) ? 1 : 0}) != 0;
    if (data.together) data.cities_to_win = std::max(1, data.cities_to_win - spared);
  }
  source.require_offered(catalogue);
}

}  // namespace

Data read_data(const GameSource& source, pb::Catalogue& catalogue) {
  source.allow_only(
      {"fog",       "rounds",   "cities_to_win",   "stack_limit",   "setup_per_city", "later_waves",
       "air_sight", "sides",    "units",           "defender_army", "invader_army",   "first_wave",
       "battle",    "lasers",   "strikes",         "draw",          "points",         "cards",
       "tips",      "together", "together_spares", "scale",         "fixed_armies"});
  Data data;
  read_sides(source, data);
  if (!source.is_from_board("sides")) remove_absent_invaders(source.board(), data);
  survey_board(source.board(), data);
  read_settings(source, data, catalogue);
  read_units(source, data);
  order_victims(data);
  read_fighting(source, data);
  raise_armies(source, data);

  data.stack_limit = top_number(source, "stack_limit", 1, kLargestStack);
  data.setup_per_city = top_number(source, "setup_per_city", 1, data.stack_limit);
  data.air_sight = top_number(source, "air_sight", 0, 12);

  const TomlTable draw = section(source, "draw", {"a_turn", "a_city_retaken"});
  data.cards_a_turn = read_number(draw, "a_turn", 0, 10);
  data.cards_a_city = read_number(draw, "a_city_retaken", 0, 10);
  const TomlTable points = section(source, "points", {"city", "laser", "resource"});
  data.city_points = read_number(points, "city", 0, 1000);
  data.laser_points = read_number(points, "laser", 0, 1000);
  data.resource_points = read_number(points, "resource", 0, 1000);

  data.cards = read_deck(source, data);
  data.tips = read_tips(source, data);
  return data;
}

}  // namespace redoubt::invasion
