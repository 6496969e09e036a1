#include "server/admin/tally.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "proto/catalogue.pb.h"

namespace redoubt {
namespace {

Report rates_of(const Report& wins, std::int64_t matches) {
  const auto rounded = [](double share) { return std::round(share * 1000) / 1000; };
  Report rates = Report::object();
  for (const auto& item : wins.items()) {
    const auto [rate, low, high] = win_rate(item.value(), matches);
    rates[item.key()] = {{"rate", rounded(rate)}, {"low", rounded(low)}, {"high", rounded(high)}};
  }
  return rates;
}

void count_one(Report& counts, const std::string& key) { counts[key] = counts.value(key, 0) + 1; }

/// `rounds` holds the last round of each finished match. A game's round limit is its setting
/// "rounds", if it has one.
void report_lengths(Report& report, const pb::Catalogue& catalogue,
                    std::vector<std::uint32_t> rounds) {
  std::ranges::sort(rounds);
  report["median_rounds"] = rounds.empty() ? 0 : rounds[rounds.size() / 2];
  report["least_rounds"] = rounds.empty() ? 0 : rounds.front();
  report["most_rounds"] = rounds.empty() ? 0 : rounds.back();
  for (const pb::Setting& setting : catalogue.settings()) {
    if (setting.key() != "rounds") continue;
    report["round_limit"] = setting.value();
    report["ended_before_limit"] =
        std::ranges::count_if(rounds, [&](std::uint32_t last) { return last < setting.value(); });
  }
}

std::string in_percent(const Report& share) {
  return fmt::format("{:.1f}%", 100 * share.get<double>());
}

std::string interval_of(const Report& rate) {
  return fmt::format("{} to {}", in_percent(rate["low"]), in_percent(rate["high"]));
}

void print_wins(const char* heading, const Report& wins, const Report& rates) {
  Rows rows{heading, "wins", "rate", "95% interval"};
  for (const auto& item : wins.items()) {
    const Report& rate = rates[item.key()];
    rows.add({item.key(), item.value(), in_percent(rate["rate"]), interval_of(rate)});
  }
  fmt::print("\n{}", rows.table());
}

}  // namespace

WinRate win_rate(std::int64_t wins, std::int64_t matches) {
  constexpr double kDeviations = 1.96;
  const auto count = static_cast<double>(matches);
  const double rate = static_cast<double>(wins) / count;
  const double doubt = kDeviations * kDeviations / count;
  const double middle = (rate + doubt / 2) / (1 + doubt);
  const double reach = std::sqrt(doubt * (rate * (1 - rate) + doubt / 4)) / (1 + doubt);
  return {rate, std::max(middle - reach, 0.0), std::min(middle + reach, 1.0)};
}

Report tally(const Tournament& tournament, std::span<const PlayedMatch> played) {
  const pb::Catalogue& catalogue = tournament.ruleset->catalogue();
  Report wins = Report::object();
  Report wins_by_level = Report::object();
  for (const pb::Side& side : catalogue.sides()) wins[side.team()] = 0;
  for (const std::string& level : tournament.levels) wins_by_level[level] = 0;
  std::vector<std::uint32_t> rounds;
  std::string signatures;
  for (const PlayedMatch& match : played) {
    signatures += to_hex(match.signature);
    if (!match.result) continue;
    rounds.push_back(match.rounds);
    count_one(wins, match.result->winner);
    if (!match.winning_level.empty()) count_one(wins_by_level, match.winning_level);
  }

  Report report{{"matches", played.size()},
                {"finished", rounds.size()},
                {"signature", to_hex(sha256(signatures)).substr(0, 16)},
                {"wins", wins},
                {"win_rates", rates_of(wins, tournament.matches)}};
  if (tournament.levels.size() > 1) {
    report["levels"] = tournament.levels;
    report["wins_by_level"] = wins_by_level;
    report["win_rates_by_level"] = rates_of(wins_by_level, tournament.matches);
  }
  report_lengths(report, catalogue, std::move(rounds));
  return report;
}

void print_tally(const Report& report) {
  fmt::print("{} of {} finished. Signature {}\n", report["finished"].get<int>(),
             count_of_matches(report["matches"]), report["signature"].get<std::string>());
  fmt::print("Rounds: shortest {}, median {}, longest {}.", report["least_rounds"].get<int>(),
             report["median_rounds"].get<int>(), report["most_rounds"].get<int>());
  if (report.contains("round_limit")) {
    fmt::print(" {} ended before round {}, the last.", report["ended_before_limit"].get<int>(),
               report["round_limit"].get<int>());
  }
  fmt::print("\n");
  print_wins("side", report["wins"], report["win_rates"]);
  if (report.contains("levels")) {
    print_wins("level", report["wins_by_level"], report["win_rates_by_level"]);
  }
}

void print_ladder(const Report& pairings) {
  Rows rows{"level", "against", "wins", "matches", "rate", "95% interval", "median rounds"};
  for (const Report& rung : pairings) {
    const std::string level = rung["levels"][1];
    const Report& rate = rung["win_rates_by_level"][level];
    rows.add({level, rung["levels"][0], rung["wins_by_level"][level], rung["matches"],
              in_percent(rate["rate"]), interval_of(rate), rung["median_rounds"]});
  }
  fmt::print("{}", rows.table());
}

}  // namespace redoubt
