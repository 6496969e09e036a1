#include <fmt/core.h>

#include "common/cli/command_line.hpp"
#include "server/admin/match_search.hpp"
#include "server/admin/progress_bar.hpp"
#include "server/control/admin_client.hpp"

namespace redoubt {
namespace {

/// Each batch is one transaction, for which players' turns must wait.
constexpr std::size_t kMatchesInABatch = 25;

std::int64_t delete_in_batches(AdminClient& admin, std::span<const std::string> codes) {
  ProgressBar bar("Pruning");
  std::int64_t deleted = 0;
  for (std::size_t first = 0; first < codes.size(); first += kMatchesInABatch) {
    const auto batch = codes.subspan(first, std::min(kMatchesInABatch, codes.size() - first));
    deleted += admin.ask({{"order", "prune"}, {"matches", batch}})["deleted"].get<std::int64_t>();
    bar.show(static_cast<std::int64_t>(first + batch.size()), std::ssize(codes));
  }
  return deleted;
}

}  // namespace

int prune_matches(const AdminOptions& options, const MatchFilter& filter, bool dry_run) {
  if (!filter.older_than) throw UsageError("Give an age, such as --older-than 90d.");
  if (options.csv && !dry_run) throw UsageError("prune has rows for --csv only with --dry-run.");
  ReportReader reader(options.data_dir);
  const FoundMatches found = find_matches(reader, options.games, filter, Among::kOver);
  if (dry_run) {
    found.rows.print(options, "matches", "Nothing would be deleted.");
    return kSucceeded;
  }
  AdminClient admin(options.data_dir, options.games);
  const std::int64_t deleted = delete_in_batches(admin, found.codes);
  const std::int64_t in_use = std::ssize(found.codes) - deleted;
  const std::int64_t editions = admin.ask({{"order", "drop_editions"}})["deleted"];
  std::string sentence = fmt::format("Deleted {}, and {} unused {}.", count_of_matches(deleted),
                                     editions, editions == 1 ? "edition" : "editions");
  if (in_use > 0) sentence += fmt::format(" Kept {} in use.", count_of_matches(in_use));
  print_outcome(options, {{"deleted", deleted}, {"in_use", in_use}, {"editions_deleted", editions}},
                sentence);
  return kSucceeded;
}

}  // namespace redoubt
