#include "server/rules/save.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace redoubt {

std::int64_t Table::cell(std::size_t row, std::size_t column, std::int64_t least,
                         std::int64_t most) const {
  if (row >= rows() || column >= width) {
    throw DamagedSave(fmt::format("The saved state lacks row {}, column {}.", row, column));
  }
  const std::int64_t value = cells[row * width + column];
  if (value < least || value > most) {
    throw DamagedSave(fmt::format("The saved state has {} in row {}, column {}, not {} to {}.",
                                  value, row, column, least, most));
  }
  return value;
}

const Table& Save::table(std::string_view name) const {
  static const Table empty;
  const auto found = tables.find(name);
  return found == tables.end() ? empty : found->second;
}

bool Save::operator==(const Save& other) const {
  const auto all_in = [](const Save& from, const Save& in) {
    return std::ranges::all_of(
        from.tables, [&](const auto& named) { return named.second == in.table(named.first); });
  };
  return texts == other.texts && all_in(*this, other) && all_in(other, *this);
}

}  // namespace redoubt
