#include "server/match/verify.hpp"

#include <fmt/core.h>

#include "common/base/text.hpp"
#include "common/cli/command_line.hpp"
#include "server/admin/commands.hpp"
#include "server/admin/progress_bar.hpp"
#include "server/admin/report.hpp"
#include "server/admin/stored_match.hpp"

namespace redoubt {

int verify_stored_match(const AdminOptions& options, const std::string& code) {
  ReportReader reader(options.data_dir);
  Verification verdict;
  try {
    const StoredMatch match(reader, code, options.games);
    const std::int64_t last = reader.last_step(match.header.code);
    ProgressBar bar("Verifying");
    verdict = verify_match(*match.ruleset, match.header, [&](auto from, const StepVisitor& visit) {
      match.steps(from, [&](const StepRecord& step) {
        bar.show(step.number, last);
        return visit(step);
      });
    });
  } catch (const DamagedSave& damage) {
    verdict.fault = damage.what();
  }

  if (options.json) {
    print_json({{"ok", !verdict.fault},
                {"steps", verdict.steps},
                {"rolls", verdict.rolls},
                {"steps_rerun", verdict.rerun},
                {"failed_step", verdict.fault ? Report(verdict.steps) : Report()},
                {"fault", verdict.fault ? Report(*verdict.fault) : Report()}});
  } else if (verdict.fault) {
    fmt::print("FAILED at step {}. {}\n", verdict.steps, printable(*verdict.fault));
  } else {
    fmt::print(
        "OK. Checked the hash chain of {} steps and {} rolls, and re-ran the rules for {} "
        "of the steps.\n",
        verdict.steps, verdict.rolls, verdict.rerun);
    if (verdict.rerun < verdict.steps) fmt::print("The others were made under other rules.\n");
  }
  return verdict.fault ? kFailed : kSucceeded;
}

}  // namespace redoubt
