#include "server/games/conquest/data.hpp"

#include <map>

#include <fmt/core.h>

#include "common/base/files.hpp"
#include "common/base/text.hpp"
#include "proto/board.pb.h"
#include "server/rules/catalogue.hpp"
#include "server/rules/data_reading.hpp"

namespace redoubt::conquest {
namespace {

void read_places(const pb::Board& board, Data& data) {
  data.graph = Graph(board);
  data.passable = data.land = PlaceSet(data.graph.size());
  data.region_numbers.assign(data.graph.size(), -1);
  std::map<std::string, int> numbers;
  for (const PlaceId id : data.graph.places()) {
    const pb::BoardPlace& place = board.places(static_cast<int>(index_of(id)));
    data.names.push_back(place.name());
    if (place.terrain() == kImpassable) continue;
    data.passable.add(id);
    if (place.terrain() == kSea) continue;
    data.land.add(id);
    if (place.region().empty()) continue;
    const auto [number, is_new] = numbers.try_emplace(place.region(), std::ssize(data.regions));
    if (is_new) data.regions.push_back({place.region()});
    data.region_numbers[id] = number->second;
    data.regions[static_cast<std::size_t>(number->second)].places.push_back(id);
  }
  if (data.land.size() < 2) {
    throw InputError(fmt::format("Conquest needs two places of land, and the board '{}' has {}.",
                                 printable(board.name()), data.land.size()));
  }
}

void read_bonuses(const GameSource& source, Data& data) {
  const TomlTable bonus = section(source, "bonus", {"a_place", "a_border"});
  const int a_place = read_number(bonus, "a_place");
  const int a_border = read_number(bonus, "a_border");
  std::vector<std::string> names;
  for (Region& region : data.regions) {
    const auto is_outside = [&](PlaceId next) { return data.region_of(next) != &region; };
    int hundredths = 0;
    for (const PlaceId place : region.places)
      hundredths +=
          a_place + (std::ranges::any_of(data.graph.links(place), is_outside) ? a_border : 0);
    region.bonus = std::max(1, (hundredths + 50) / 100);
    names.push_back(region.name);
  }
  if (!source.holder_of("bonuses").has("bonuses")) return;
  const TomlTable stated = section(source, "bonuses");
  for (const std::string& key : stated.keys()) {
    const auto region = std::ranges::find(data.regions, name_key(key),
                                          [](const Region& each) { return name_key(each.name); });
    if (region == data.regions.end()) {
      stated.fail(
          key, fmt::format("There is no region '{}'.{}", printable(key), did_you_mean(key, names)));
    }
    region->bonus = read_number(stated, key);
  }
}

void read_seats(const GameSource& source, Data& data, pb::Catalogue& catalogue) {
  add_sides(source, 2, catalogue);
  const auto most =
      std::min<std::int64_t>(catalogue.sides_size(), static_cast<std::int64_t>(data.land.size()));
  const std::int64_t usual = top_number(source, "players", 2, kMaxSeats);
  const auto seats = static_cast<int>(
      source.offer({"players", "Players", "", 2, most, std::min(most, usual)}, catalogue));
  data.seats = static_cast<std::size_t>(seats);
  catalogue.mutable_sides()->DeleteSubrange(seats, catalogue.sides_size() - seats);

  data.team_size = static_cast<std::uint32_t>(source.offer(
      {.key = "team_size",
       .name = "Teams",
       .about = "Seats team up in order. They share sight, and can pass armies to each other.",
       .least = 1,
       .most = kMaxSeats / 2,
       .usual = 1,
       .choices = {"None", "Of two", "Of three", "Of four", "Of five", "Of six"}},
      catalogue));
  if (data.teams() < 2)
    throw InputError(fmt::format("Teams of {0} need more than {0} players.", data.team_size));
  if (data.team_size == 1) return;
  for (const Seat seat : data.all_seats()) {
    catalogue.mutable_sides(static_cast<int>(index_of(seat)))
        ->set_team(fmt::format("team_{}", data.team_of(seat) + 1));
  }
}

void read_settings(const GameSource& source, Data& data, pb::Catalogue& catalogue) {
  data.fog = source.offer({"fog", "Fog", "A side sees only its places and those next to them.", 0,
                           1, source.holder_of("fog").flag_or("fog", true) ? 1 : 0},
                          catalogue) != 0;
  data.rolls_every_army =
      source.offer({.key = "luck",
                    .name = "Luck",
                    .about = "Steady gives the average result, and rolls only for the fraction.",
                    .choices = {"Steady", "Dice"}},
                   catalogue) != 0;
  constexpr int kMostRounds = 200;
  int rounds = top_number(source, "rounds", 1, kMostRounds);
  // On a small board nobody's income pulls far ahead, so a match could go to and fro for long.
  if (!source.is_from_board("rounds"))
    rounds = std::min(rounds, top_number(source, "least_rounds", 1, kMostRounds) +
                                  static_cast<int>(data.land.size()));
  data.rounds = static_cast<std::uint32_t>(source.offer(
      {"rounds", "Rounds", "After the last, the most land wins.", 1, kMostRounds, rounds},
      catalogue));
  source.require_offered(catalogue);
}

void read_numbers(const GameSource& source, Data& data) {
  const auto land = static_cast<int>(data.land.size());
  data.income = top_number(source, "income", 1, kMostFigure);
  data.land_to_win = (land * top_number(source, "land_to_win", 51, 100) + 99) / 100;

  const TomlTable deal = section(source, "deal", {"share", "most", "spacing"});
  data.places_dealt =
      std::clamp(land / read_number(deal, "share", 1) / static_cast<int>(data.seats), 1,
                 read_number(deal, "most", 1, 100));
  data.spacing = read_number(deal, "spacing", 1, 10);

  const TomlTable armies = section(source, "armies", {"dealt", "neutral", "sea"});
  data.dealt_armies = read_number(armies, "dealt", 1);
  data.neutral_armies = read_number(armies, "neutral");
  data.sea_armies = read_number(armies, "sea");

  const TomlTable battle =
      section(source, "battle", {"attacker_kills_on", "defender_kills_on", "most_dice"});
  data.attacker_faces = kDieSides + 1 - read_number(battle, "attacker_kills_on", 1, kDieSides);
  data.defender_faces = kDieSides + 1 - read_number(battle, "defender_kills_on", 1, kDieSides);
  data.most_dice = read_number(battle, "most_dice", 1, 100);
}

}  // namespace

Data read_data(const GameSource& source, pb::Catalogue& catalogue) {
  source.allow_only({"players", "rounds", "fog", "income", "land_to_win", "sides", "deal", "armies",
                     "battle", "bonus", "bonuses", "least_rounds"});
  Data data;
  read_places(source.board(), data);
  read_bonuses(source, data);
  read_seats(source, data, catalogue);
  read_settings(source, data, catalogue);
  read_numbers(source, data);
  return data;
}

}  // namespace redoubt::conquest
