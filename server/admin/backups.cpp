#include <fmt/core.h>

#include "common/cli/command_line.hpp"
#include "server/admin/held_signals.hpp"
#include "server/admin/progress_bar.hpp"
#include "server/admin/report.hpp"
#include "server/store/backup.hpp"

namespace redoubt {
namespace {

template <class Copy>
auto copy_with_bar(Copy copy, const AdminOptions& options, const std::string& file) {
  HeldSignals signals;
  ProgressBar bar("Copying, then checking");
  return copy(options.data_dir, file, [&](auto done, auto total) {
    signals.throw_if_any_came();
    bar.show(done, total);
  });
}

}  // namespace

int back_up_database(const AdminOptions& options, const std::string& file) {
  const std::int64_t matches = copy_with_bar(back_up, options, file);
  print_outcome(
      options, {{"file", file}, {"matches", matches}, {"bytes", std::filesystem::file_size(file)}},
      fmt::format("Copied {} to {}, and checked the copy.", count_of_matches(matches), file));
  return kSucceeded;
}

int restore_database(const AdminOptions& options, const std::string& file) {
  const auto [matches, replaced] = copy_with_bar(restore, options, file);
  std::string sentence = fmt::format("Restored {}.", count_of_matches(matches));
  if (!replaced.empty()) sentence += " The database that was here is in " + replaced.string();
  print_outcome(options, {{"matches", matches}, {"replaced", text_or_null(replaced.string())}},
                sentence);
  return kSucceeded;
}

}  // namespace redoubt
