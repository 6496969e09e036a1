// Finds the matches that a filter selects, for `list` and `prune`.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "server/admin/report.hpp"
#include "server/store/report_reader.hpp"

namespace redoubt {

/// The moment that was `age` ago, as the views write it. An age is such as "90m", "12h", "30d" or
/// "2w". Throws UsageError.
std::string time_ago(std::string_view age);

struct FoundMatches {
  Rows rows{"match", "game", "status", "round", "winner", "created_at", "updated_at", "players"};
  std::vector<std::string> codes;
};

/// Newest first. Throws UsageError.
FoundMatches find_matches(ReportReader& reader, std::span<const GameEntry> games,
                          const MatchFilter& filter, bool only_if_over = false);

}  // namespace redoubt
