// Finds the matches that a filter selects, for `list`, `end` and `prune`.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "server/admin/report.hpp"
#include "server/net/ip_address.hpp"
#include "server/store/report_reader.hpp"

namespace redoubt {

/// A period is such as "90m", "12h", "30d" or "2w". Throws UsageError.
std::int64_t seconds_in(std::string_view period);

/// The moment that was `age` ago, as the views write it. Throws as `seconds_in` does.
std::string time_ago(std::string_view age);

/// As `banned_range`, but throws UsageError.
IpRange range_typed(const std::string& typed);

struct FoundMatches {
  Rows rows{"match", "game", "status", "round", "winner", "created_at", "updated_at", "players"};
  std::vector<std::string> codes;
};

enum class Among { kAll, kOver, kUnfinished };

/// Newest first. Throws UsageError.
FoundMatches find_matches(ReportReader& reader, std::span<const GameEntry> games,
                          const MatchFilter& filter, Among among = Among::kAll);

}  // namespace redoubt
