// Strong ids for the things that every game has, and a vector that only such an id can index.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace redoubt {

/// A place on the board, or past the board's last place a tray.
enum class PlaceId : std::uint32_t {};

/// One seat's own name for a piece. Other seats may know the same piece by another.
enum class PieceId : std::uint32_t {};

/// A kind of piece, by its position in the game's catalogue.
enum class KindId : std::uint16_t {};

/// A seat at the table, from 0, or one of the viewers below.
enum class Seat : std::uint8_t {};

inline constexpr std::size_t kMaxSeats = 12;
inline constexpr Seat kSpectator{14};  ///< Sees public facts only.
inline constexpr Seat kReferee{15};    ///< Sees everything.
inline constexpr Seat kNobody{255};    ///< The owner of what has none.
inline constexpr PlaceId kNowhere{0xFFFF'FFFF};

template <class Id>
constexpr std::uint32_t index_of(Id id) {
  return static_cast<std::uint32_t>(id);
}

constexpr bool is_player(Seat seat) { return index_of(seat) < kMaxSeats; }

/// The ids from 0 up to a count, for range-based loops.
template <class Id>
class IdRange {
 public:
  struct Iterator {
    std::uint32_t at;
    Id operator*() const { return static_cast<Id>(at); }
    void operator++() { ++at; }
    bool operator==(const Iterator&) const = default;
  };

  explicit IdRange(std::size_t count) : count_(static_cast<std::uint32_t>(count)) {}
  Iterator begin() const { return {0}; }
  Iterator end() const { return {count_}; }

 private:
  std::uint32_t count_;
};

/// One value for each id.
template <class Id, class Value>
class IdVector : public std::vector<Value> {
  using Base = std::vector<Value>;

 public:
  using Base::Base;
  Value& operator[](Id id) { return Base::operator[](index_of(id)); }
  const Value& operator[](Id id) const { return Base::operator[](index_of(id)); }
  bool has(Id id) const { return index_of(id) < Base::size(); }
  IdRange<Id> ids() const { return IdRange<Id>(Base::size()); }
};

}  // namespace redoubt
