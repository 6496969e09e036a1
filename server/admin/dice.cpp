#include <cmath>
#include <set>

#include <fmt/format.h>

#include "common/base/text.hpp"
#include "common/cli/command_line.hpp"
#include "server/admin/die_count.hpp"
#include "server/admin/progress_bar.hpp"
#include "server/admin/report.hpp"
#include "server/admin/stored_match.hpp"

namespace redoubt {
namespace {

/// By number of sides.
using DieCounts = std::map<std::int64_t, DieCount>;

DieCounts count_rolls(ReportReader& reader, std::span<const std::string> codes,
                      const std::optional<std::string>& purpose) {
  DieCounts dice;
  std::set<std::string> purposes;
  ProgressBar bar("Counting");
  for (std::int64_t done = 0; const std::string& code : codes) {
    for (const RollCount& rolls : reader.roll_counts(code)) {
      purposes.insert(rolls.purpose);
      if (purpose && rolls.purpose != *purpose) continue;
      DieCount& die = dice.try_emplace(rolls.sides, DieCount{rolls.sides}).first->second;
      die.faces[rolls.face] += rolls.count;
    }
    bar.show(++done, std::ssize(codes));
  }
  if (dice.empty() && !purposes.empty()) {
    throw UsageError(printable(fmt::format("Nothing was rolled for '{}'. Choose from: {}.",
                                           *purpose, fmt::join(purposes, ", "))));
  }
  return dice;
}

double to_four_figures(double value) {
  return std::strtod(fmt::format("{:.4g}", value).c_str(), {});
}

/// From face 1 up. Nothing for a die so large that the list would be no use.
Report face_counts(const DieCount& die) {
  constexpr std::int64_t kMostFacesListed = 1000;
  Report counts;
  for (std::int64_t face = 1; die.sides <= kMostFacesListed && face <= die.sides; ++face) {
    counts.push_back(die.faces.contains(face) ? die.faces.at(face) : 0);
  }
  return counts;
}

Rows die_rows(const DieCounts& dice) {
  Rows rows{"sides", "rolls", "mean", "fair_mean", "chi_square", "p_value", "verdict", "faces"};
  for (const auto& [sides, die] : dice) {
    const auto chance = die.p_value();
    rows.add({sides, die.rolls(), to_four_figures(die.mean()), static_cast<double>(sides + 1) / 2,
              std::round(die.chi_square() * 100) / 100,
              chance ? Report(to_four_figures(*chance)) : Report(), die.verdict(),
              face_counts(die)});
  }
  return rows;
}

void explain_dice(DieCounts dice) {
  // Each size of a shrinking deck counts as a die, and those rows would bury the real ones.
  const bool is_any_judged =
      std::ranges::any_of(dice, [](const auto& each) { return each.second.p_value().has_value(); });
  std::int64_t scarce_rolls = 0;
  const auto scarce = std::erase_if(dice, [&](const auto& each) {
    if (!is_any_judged || each.second.p_value()) return false;
    scarce_rolls += each.second.rolls();
    return true;
  });
  fmt::print(
      "{}\nFACES counts each face, from 1 up. P VALUE is the chance that a fair die gives counts "
      "at least\nthis uneven. Fair dice score under 0.05 one time in twenty, and under 0.001 one "
      "time in a thousand.\nFor proof that no roll was altered, use 'redoubt-admin verify'.\n",
      die_rows(dice).table());
  if (scarce > 0) {
    fmt::print(
        "Left out, with under five rolls a face: {} rolls of {} sizes of die or deck. --csv lists "
        "them.\n",
        scarce_rolls, scarce);
  }
}

}  // namespace

int show_dice(const AdminOptions& options, const std::optional<std::string>& code,
              const std::optional<std::string>& purpose) {
  ReportReader reader(options.data_dir);
  const auto codes = code ? std::vector{header_of(reader, *code).code} : reader.match_codes();
  const DieCounts dice = count_rolls(reader, codes, purpose);
  if (options.json || options.csv || dice.empty()) {
    die_rows(dice).print(options, "dice", "No dice have been rolled.");
  } else {
    explain_dice(dice);
  }
  return kSucceeded;
}

}  // namespace redoubt
