#include "server/admin/match_search.hpp"

#include <charconv>
#include <ctime>
#include <map>

#include <fmt/chrono.h>

#include "common/base/text.hpp"
#include "common/cli/command_line.hpp"
#include "server/store/pruning.hpp"
#include "server/store/statements.hpp"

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

/// Nothing if no person's name contains `wanted`.
std::optional<Report> players_of(Statements& sql, const std::string& code,
                                 const std::optional<std::string>& wanted) {
  Report players = Report::array();
  bool is_wanted = !wanted;
  Query seat = sql.query(
      "SELECT player, coalesce(player, '(' || bot_level || ' bot)', '(open)') FROM v_seats "
      "WHERE match_code = ? ORDER BY seat",
      code);
  while (seat.next()) {
    is_wanted = is_wanted ||
                (!seat.is_null(0) && name_key(seat.text(0)).find(*wanted) != std::string::npos);
    players.push_back(seat.text(1));
  }
  return is_wanted ? std::optional(players) : std::nullopt;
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

FoundMatches find_matches(StoreReader& reader, std::span<const GameEntry> games,
                          const MatchFilter& filter, bool only_if_over) {
  const auto read = [](const std::optional<std::string>& typed, auto reader) {
    return typed ? std::optional<std::string>(reader(*typed)) : std::nullopt;
  };
  const auto player = read(filter.player, name_key);
  const auto game = read(filter.game, std::bind_front(game_typed, games));
  const auto before = read(filter.older_than, time_ago);
  const auto after = read(filter.newer_than, time_ago);
  // The view reads each match's last step, so it is asked only until the limit is reached.
  Query match = reader.sql().query(
      "SELECT code, status FROM matches WHERE ?1 IS NULL OR status = ?1 "
      "ORDER BY created_at DESC, code",
      read(filter.status, status_typed));
  FoundMatches found;
  while ((filter.limit == 0 || std::ssize(found.codes) < filter.limit) && match.next()) {
    if (only_if_over && !may_be_pruned(match.text(1))) continue;
    Query row = reader.sql().query(
        "SELECT match_code, game, status, round, winner, created_at, updated_at FROM v_matches "
        "WHERE match_code = ?1 AND (?2 IS NULL OR game = ?2) "
        "AND (?3 IS NULL OR updated_at <= ?3) AND (?4 IS NULL OR updated_at > ?4)",
        match.text(0), game, before, after);
    if (!row.next()) continue;
    const auto players = players_of(reader.sql(), row.text(0), player);
    if (!players) continue;
    found.codes.push_back(row.text(0));
    found.rows.add({row.text(0), row.text(1), row.text(2), row.number(3), text_or_null(row.text(4)),
                    row.text(5), row.text(6), *players});
  }
  return found;
}

}  // namespace redoubt
