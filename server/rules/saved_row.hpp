// Reading a row of a Save from left to right. A cell that is missing or out of range throws
// DamagedSave. Braces evaluate in order, so several cells may be read in one initialiser.
#pragma once

#include "server/rules/save.hpp"

namespace redoubt {

class SavedRow {
 public:
  /// `seats` and `places` are how many the match has.
  SavedRow(const Table& table, std::size_t row, std::size_t seats, std::size_t places)
      : table_(table), row_(row), seats_(seats), places_(places) {}

  std::int64_t within(std::int64_t least, std::int64_t most) {
    return table_.cell(row_, column_++, least, most);
  }
  int number(int least, int most) { return static_cast<int>(within(least, most)); }
  bool flag() { return within(0, 1) != 0; }

  template <class Value>
  Value below(std::size_t count) {
    return table_.below<Value>(row_, column_++, count);
  }
  template <class Id>
  Id below_or_none(std::size_t count) {
    return static_cast<Id>(within(-1, static_cast<std::int64_t>(count) - 1));
  }

  Seat seat() { return below<Seat>(seats_); }
  Seat seat_or_none() { return below_or_none<Seat>(seats_); }
  PlaceId place() { return below<PlaceId>(places_); }
  PlaceId place_or_none() { return below_or_none<PlaceId>(places_); }

 private:
  const Table& table_;
  std::size_t row_;
  std::size_t seats_;
  std::size_t places_;
  std::size_t column_ = 0;
};

}  // namespace redoubt
