#include "server/admin/match_search.hpp"

#include <charconv>
#include <ctime>
#include <map>

#include <fmt/chrono.h>

#include "common/base/text.hpp"
#include "common/cli/command_line.hpp"

namespace redoubt {
namespace {

std::string status_typed(const std::string& typed) {
  std::string name = name_key(typed);
  std::ranges::replace_if(name, [](char letter) { return letter == '-' || letter == ' '; }, '_');
  try {
    return std::string(phase_name(phase_named(name)));
  } catch (const DamagedSave&) {
    throw UsageError(fmt::format(
        "There is no status '{}'. Choose from: lobby, running, finished, expired, set_aside.",
        printable(typed)));
  }
}

std::string game_typed(std::span<const GameEntry> games, const std::string& typed) {
  std::vector<std::string> known;
  for (const GameEntry& game : games) {
    if (known.emplace_back(game.key) == name_key(typed)) return known.back();
  }
  throw UsageError(fmt::format("There is no game '{}'. Choose from: {}.", printable(typed),
                               fmt::join(known, ", ")));
}

bool has_player(const MatchSummary& match, const std::string& wanted) {
  return std::ranges::any_of(match.seats, [&](const MatchSummary::Holder& seat) {
    return !seat.player.empty() && name_key(seat.player).find(wanted) != std::string::npos;
  });
}

Report players_of(const MatchSummary& match) {
  Report players = Report::array();
  for (const auto& [player, bot] : match.seats) {
    if (player.empty()) {
      players.push_back(bot.empty() ? "(open)" : fmt::format("({} bot)", bot));
    } else {
      players.push_back(player);
    }
  }
  return players;
}

}  // namespace

std::string time_ago(std::string_view age) {
  const std::map<std::string, std::time_t> units{
      {"s", 1}, {"m", 60}, {"h", 3600}, {"d", 86'400}, {"w", 604'800}};
  age = trimmed(age);
  std::uint32_t count = 0;
  const auto [rest, error] = std::from_chars(age.begin(), age.end(), count);
  const auto unit = units.find(std::string(trimmed({rest, age.end()})));
  if (error != std::errc{} || unit == units.end()) {
    throw UsageError(fmt::format(
        "'{}' is not an age. Write a whole number and s, m, h, d or w, such as 90m or 30d.",
        printable(age)));
  }
  const std::time_t moment = std::max<std::time_t>(0, std::time(nullptr) - count * unit->second);
  return fmt::format("{:%Y-%m-%dT%H:%M:%SZ}", fmt::gmtime(moment));
}

FoundMatches find_matches(ReportReader& reader, std::span<const GameEntry> games,
                          const MatchFilter& filter, bool only_if_over) {
  const auto read = [](const std::optional<std::string>& typed, auto parse) {
    return typed ? std::optional<std::string>(parse(*typed)) : std::nullopt;
  };
  const auto player = read(filter.player, name_key);
  const MatchQuery query{.game = read(filter.game, std::bind_front(game_typed, games)),
                         .updated_by = read(filter.older_than, time_ago),
                         .updated_after = read(filter.newer_than, time_ago),
                         .status = read(filter.status, status_typed),
                         .only_if_over = only_if_over};
  FoundMatches found;
  reader.visit_matches(query, [&](const MatchSummary& match) {
    if (player && !has_player(match, *player)) return true;
    found.codes.push_back(match.code);
    found.rows.add({match.code, match.game, match.status, match.round, text_or_null(match.winner),
                    match.created_at, match.updated_at, players_of(match)});
    return filter.limit == 0 || std::ssize(found.codes) < filter.limit;
  });
  return found;
}

}  // namespace redoubt
