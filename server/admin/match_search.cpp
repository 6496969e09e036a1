#include "server/admin/match_search.hpp"

#include <charconv>
#include <ctime>
#include <map>

#include "common/base/files.hpp"
#include "common/base/text.hpp"
#include "common/cli/command_line.hpp"
#include "server/host/bans.hpp"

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

bool has_address(const MatchSummary& match, const IpRange& range) {
  return std::ranges::any_of(match.addresses, [&](const std::string& each) {
    return range.contains(IpRange::parse(each).first);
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

std::int64_t seconds_in(std::string_view period) {
  const std::map<std::string, std::time_t> units{
      {"s", 1}, {"m", 60}, {"h", 3600}, {"d", 86'400}, {"w", 604'800}};
  period = trimmed(period);
  std::uint32_t count = 0;
  const auto [rest, error] = std::from_chars(period.begin(), period.end(), count);
  const auto unit = units.find(std::string(trimmed({rest, period.end()})));
  if (error != std::errc{} || unit == units.end()) {
    throw UsageError(
        fmt::format("'{}' is not an age or a period. Write a whole number and s, m, h, d or w, "
                    "such as 90m or 30d.",
                    printable(period)));
  }
  return count * unit->second;
}

std::string time_ago(std::string_view age) {
  return time_text(std::max<std::int64_t>(0, std::time(nullptr) - seconds_in(age)) * 1000);
}

IpRange range_typed(const std::string& typed) try {
  return banned_range(typed);
} catch (const InputError& error) {
  throw UsageError(error.what());
}

FoundMatches find_matches(ReportReader& reader, std::span<const GameEntry> games,
                          const MatchFilter& filter, Among among) {
  const auto read = [](const std::optional<std::string>& typed, auto parse) {
    return typed ? std::optional<std::string>(parse(*typed)) : std::nullopt;
  };
  const auto player = read(filter.player, name_key);
  const auto range = filter.address ? std::optional(range_typed(*filter.address)) : std::nullopt;
  const MatchQuery query{.game = read(filter.game, std::bind_front(game_typed, games)),
                         .updated_by = read(filter.older_than, time_ago),
                         .updated_after = read(filter.newer_than, time_ago),
                         .status = read(filter.status, status_typed),
                         .only_if_over = among == Among::kOver};
  FoundMatches found;
  reader.visit_matches(query, [&](const MatchSummary& match) {
    if (player && !has_player(match, *player)) return true;
    if (range && !has_address(match, *range)) return true;
    if (among == Among::kUnfinished && match.status != "lobby" && match.status != "running")
      return true;
    found.codes.push_back(match.code);
    found.rows.add({match.code, match.game, match.status, match.round, text_or_null(match.winner),
                    match.created_at, match.updated_at, players_of(match)});
    return filter.limit == 0 || std::ssize(found.codes) < filter.limit;
  });
  return found;
}

}  // namespace redoubt
