// Has Frontier's bots play, and prints what docs/bots.md says of the game's balance.
//
//   frontier_balance campaign MATCHES [LEVEL]   what is trained, used and won, on the usual map
//   frontier_balance battles MATCHES            who wins meetings and assaults
//   frontier_balance without MATCHES [LEVEL]    how a level fares against itself, less one unit or
//   kit
#include <fmt/core.h>

#include "server/games/frontier/screens/wording.hpp"
#include "server/games/frontier/training.hpp"
#include "tests/bench/over_matches.hpp"
#include "tests/server/games/frontier/bot/bot_match.hpp"

namespace redoubt::frontier::bot {
namespace {

void count_command(const BotMatch& match, const Command& command, Counts& counts) {
  const auto& verbs = match.game.catalogue().commands();
  std::string use = verbs[static_cast<int>(command.kind)].key();
  if (command.kind == kTrain) {
    const Recruit recruit = recruit_of(match.data, command).value_or(Recruit{});
    ++counts["trained"];
    ++counts["trained " + std::string(key_of(recruit.kind))];
    use += " " + lower_case(name_of(match.data, recruit));
  } else if (command.kind == kBuild) {
    use += " " + std::string(key_of(static_cast<Kind>(command.numbers[0])));
  } else if (command.kind == kUpgrade) {
    use += " " + std::string(kUpgradeKeys[static_cast<std::size_t>(command.numbers[0])]);
  }
  counts["matches with " + use] = 1;
}

void count_holdings(const State& state, Counts& counts) {
  for (const Building& each : state.buildings)
    counts["matches with a " + std::string(key_of(each.kind))] = 1;
  for (const Province& province : state.provinces) {
    for (const Exchange& each : province.exchanges) {
      if (each.sent > 0) counts["matches that sent " + std::string(key_of(each.resource))] = 1;
    }
  }
}

Counts play_campaign(std::uint64_t seed, const std::string& level) {
  BotMatch match(seed);
  Counts counts;
  for (std::uint32_t round = 1; !match.state.is_over;) {
    const Commands list = match.advice(level);
    const std::vector<Outcome> outcomes = match.play(list);
    for (std::size_t at = 0; at < list.size(); ++at) {
      if (outcomes[at].kind == kDone) count_command(match, list[at], counts);
    }
    if (std::exchange(round, match.state.round) == match.state.round) continue;
    count_holdings(match.state, counts);
    if (round % 20 == 0 || round == 4 || round == 10) {
      counts[fmt::format("in round {:3}: matches", round)] = 1;
      counts[fmt::format("in round {:3}: centres", round)] =
          static_cast<int>(match.state.provinces.size());
      counts[fmt::format("in round {:3}: units", round)] =
          static_cast<int>(match.state.units.size());
    }
  }
  const Result result = match.result();
  counts["rounds"] = static_cast<int>(match.state.round);
  counts["ended by conquest"] = result.text.ends_with("conquest.") ? 1 : 0;
  for (const Seat seat : match.state.memories.ids()) {
    const std::string& faction = faction_of(match.data, match.state, seat).name;
    const int won = result.winners == std::vector{seat} ? 1 : 0;
    ++counts["faction " + faction + " played"];
    counts["faction " + faction + " won"] += won;
    counts[fmt::format("seat {} won", index_of(seat) + 1)] += won;
  }
  return counts;
}

Counts play_battles(std::uint64_t seed) {
  Counts counts;
  for (const auto& [name, mode] :
       {std::pair("meeting", Mode::kMeeting), {"assault", Mode::kAssault}}) {
    BotMatch match(seed, {{"mode", index_of(mode)}});
    while (!match.state.is_over) match.play(match.advice());
    std::string ending = match.result().text;
    ending.erase(std::min(ending.find(", with"), ending.size()));
    ++counts[fmt::format("{}: {}", name, ending)];
    counts[fmt::format("{}: rounds", name)] = static_cast<int>(match.state.round);
  }
  return counts;
}

/// Each map is played twice, with the seats swapped.
Counts play_without(std::uint64_t seed, const Level& whole, Recruit recruit) {
  BotMatch match((seed + 1) / 2, {{"factions", 2}, {"shape", 0}, {"columns", 24}, {"rows", 18}});
  Level less = whole;
  less.without = recruit;
  const auto seat = static_cast<Seat>(seed % 2);
  while (!match.state.is_over)
    match.play(advise(match.game, match.known(), {}, match.state.seat == seat ? less : whole,
                      match.random));
  const std::vector<Seat> winners = match.result().winners;
  const char* outcome = winners[0] == seat ? "won" : "lost";
  return {{winners.size() > 1 ? "drew" : outcome, 1}};
}

int run(std::span<char*> arguments) {
  const std::string what = arguments.size() > 2 ? arguments[1] : "";
  const int matches = what.empty() ? 0 : std::stoi(arguments[2]);
  const std::string level = arguments.size() > 3 ? arguments[3] : "medium";
  Counts counts;
  if (what == "campaign") {
    counts = over_matches(matches, [&](std::uint64_t seed) { return play_campaign(seed, level); });
  } else if (what == "battles") {
    counts = over_matches(matches, play_battles);
  } else if (what == "without") {
    const Data data = shipped_game_with({}).data();
    for (const Recruit recruit : data.recruits()) {
      counts = over_matches(matches, [&](std::uint64_t seed) {
        return play_without(seed, level_of(level), recruit);
      });
      fmt::print("without {:15} won {:3}, drew {:3}, lost {:3}\n",
                 lower_case(name_of(data, recruit)), counts["won"], counts["drew"], counts["lost"]);
    }
    return 0;
  } else {
    fmt::print(stderr, "Usage: frontier_balance campaign|battles|without MATCHES [LEVEL]\n");
    return 2;
  }
  for (const auto& [key, count] : counts) fmt::print("{:7}  {}\n", count, key);
  return 0;
}

}  // namespace
}  // namespace redoubt::frontier::bot

int main(int count, char** arguments) {
  return redoubt::frontier::bot::run({arguments, static_cast<std::size_t>(count)});
}
