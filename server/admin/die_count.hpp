// How often each face of one die came up, and what Pearson's chi-square test makes of that.
#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string_view>

namespace redoubt {

struct DieCount {
  std::int64_t sides = 0;
  std::map<std::int64_t, std::int64_t> faces;  ///< Only those that came up.

  std::int64_t rolls() const;

  // These need at least one roll.
  double mean() const;
  double chi_square() const;

  /// The chance that a fair die gives counts at least this uneven. Nothing below five rolls a
  /// face, where the test does not hold.
  std::optional<double> p_value() const;

  std::string_view verdict() const;
};

}  // namespace redoubt
