// Has Starfall's bots play, and prints what docs/bots.md says of the game's balance.
//
//   starfall_balance matches MATCHES   what happens, is learnt and is won, with `medium` bots
//   starfall_balance weapons           fleets of equal cost, each against each
#include <fmt/core.h>

#include "server/games/starfall/battle.hpp"
#include "server/games/starfall/bot/designs.hpp"
#include "tests/bench/over_matches.hpp"
#include "tests/server/games/starfall/bot_match.hpp"

namespace redoubt::starfall::bot {
namespace {

Counts play_match(std::uint64_t seed) {
  BotMatch match(seed);
  Counts counts;
  const State& state = match.state;
  while (state.ending == Ending::kNone) {
    for (const Announcement& each : match.play({&level_of("medium"), 1})) {
      const bool is_technology = each.event.kind == index_of(News::kLearnt);
      ++counts[is_technology
                   ? "technology " + each.event.text
                   : "event " +
                         match.game.catalogue().events(static_cast<int>(each.event.kind)).key()];
    }
  }
  counts["rounds"] = static_cast<int>(state.round);
  counts["ended before the limit"] = state.ending == Ending::kRoundLimit ? 0 : 1;
  const std::vector<Seat> winners = match.game.progress(state).result.value().winners;
  for (const Seat seat : state.empires.ids()) {
    const std::string& race =
        match.game.data().races[static_cast<std::size_t>(state.empires[seat].race - 1)].name;
    const auto won = static_cast<int>(std::ranges::count(winners, seat));
    ++counts["race " + race + " played"];
    counts["race " + race + " won"] += won;
    counts[fmt::format("seat {} won", index_of(seat) + 1)] += won;
  }
  return counts;
}

/// Each cell is the percentage of its ships that the row's fleet keeps, less the column's.
void print_weapons() {
  constexpr std::int64_t kPoints = 6000;
  const ShipRules rules = generated_game(1, {}).data().ships;
  std::vector<BattleStack> fleets;
  for (const WeaponKind kind : kWeaponKinds) {
    for (const int size : {3, 12}) {
      const Design design = warship_of(rules, size, kind);
      fleets.push_back(
          {Seat{}, design, 0, static_cast<std::uint32_t>(kPoints / ship_cost(rules, design))});
    }
  }
  for (const BattleStack& row : fleets) {
    fmt::print("{:12} {:2}", rules.weapon(row.design.slots[0].kind).name, row.design.size);
    for (BattleStack column : fleets) {
      column.empire = Seat{1};
      const auto left = fight_battle(rules, std::array{row, column}, kNobody, 1).survivors;
      fmt::print("{:5}", std::int64_t{100} * left[0] / row.count -
                             std::int64_t{100} * left[1] / column.count);
    }
    fmt::print("\n");
  }
}

int run(std::span<char*> arguments) {
  const std::string what = arguments.size() > 1 ? arguments[1] : "";
  if (what == "weapons") {
    print_weapons();
  } else if (what == "matches" && arguments.size() > 2) {
    for (const auto& [key, count] : over_matches(std::stoi(arguments[2]), play_match))
      fmt::print("{:7}  {}\n", count, key);
  } else {
    fmt::print(stderr, "Usage: starfall_balance matches MATCHES | weapons\n");
    return 2;
  }
  return 0;
}

}  // namespace
}  // namespace redoubt::starfall::bot

int main(int count, char** arguments) {
  return redoubt::starfall::bot::run({arguments, static_cast<std::size_t>(count)});
}
