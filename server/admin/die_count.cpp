#include "server/admin/die_count.hpp"

#include <boost/math/special_functions/gamma.hpp>

namespace redoubt {

std::int64_t DieCount::rolls() const {
  std::int64_t total = 0;
  for (const auto& [face, count] : faces) total += count;
  return total;
}

double DieCount::mean() const {
  double total = 0;
  for (const auto& [face, count] : faces) {
    total += static_cast<double>(face) * static_cast<double>(count);
  }
  return total / static_cast<double>(rolls());
}

double DieCount::chi_square() const {
  const double expected = static_cast<double>(rolls()) / static_cast<double>(sides);
  double sum = expected * static_cast<double>(sides - std::ssize(faces));
  for (const auto& [face, count] : faces) {
    const double surplus = static_cast<double>(count) - expected;
    sum += surplus * surplus / expected;
  }
  return sum;
}

std::optional<double> DieCount::p_value() const {
  constexpr std::int64_t kLeastRollsAFace = 5;
  if (sides < 2 || rolls() < kLeastRollsAFace * sides) return std::nullopt;
  return boost::math::gamma_q(static_cast<double>(sides - 1) / 2, chi_square() / 2);
}

std::string_view DieCount::verdict() const {
  const auto chance = p_value();
  if (!chance) return "too few rolls to judge";
  if (*chance >= 0.05) return "looks fair";
  if (*chance >= 0.001) return "uneven, as fair dice sometimes are";
  return "very uneven";
}

}  // namespace redoubt
