// What one seat may see of a match, as plain values. proto/view.proto explains each field.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/base/ids.hpp"
#include "common/view/traits.hpp"

namespace redoubt {

enum class Sight : std::uint8_t { kInSight, kRemembered, kUnseen };

struct PlaceView {
  PlaceId id{};
  Seat owner = kNobody;
  Sight sight = Sight::kInSight;
  std::uint32_t seen_round = 0;
  std::uint16_t terrain = 0;
  std::uint16_t region = 0;
  Traits traits;
  bool operator==(const PlaceView&) const = default;
};

struct PieceView {
  PieceId id{};
  KindId kind{};
  Seat owner = kNobody;
  PlaceId place{};
  std::uint32_t seen_round = 0;
  Traits traits;
  bool operator==(const PieceView&) const = default;
};

struct Counter {
  std::uint32_t id = 0;
  std::string label;
  std::int64_t value = 0;
  std::int64_t goal = 0;
  Seat side = kNobody;
  std::string text;
  bool operator==(const Counter&) const = default;
};

struct Panel {
  struct Cell {
    std::string text;
    std::optional<std::int64_t> number;
    bool operator==(const Cell&) const = default;
  };
  struct Row {
    std::string label;
    std::string text;
    std::vector<PlaceId> places;
    std::optional<std::uint32_t> progress;
    bool warning = false;
    std::vector<Cell> cells;
    std::optional<PieceId> piece;
    std::optional<std::uint32_t> mark;
    bool operator==(const Row&) const = default;
  };
  std::uint32_t id = 0;
  std::string title;
  std::vector<Row> rows;
  std::string tab;
  PlaceId place = kNowhere;
  std::vector<std::string> columns;
  bool opens = false;
  bool operator==(const Panel&) const = default;
};

struct Result {
  std::string winner;
  std::vector<Seat> winners;
  std::string text;
  std::vector<std::int64_t> scores;
  bool operator==(const Result&) const = default;
};

struct Status {
  struct Waiting {
    Seat seat{};
    std::uint32_t kind = 0;
    bool ready = false;
    bool operator==(const Waiting&) const = default;
  };
  std::uint32_t round = 0;
  std::vector<Waiting> waiting;
  std::uint32_t decision = 0;
  std::optional<Result> result;
  bool operator==(const Status&) const = default;
};

/// Each list is in ascending order of id, with no id twice.
struct View {
  std::vector<PlaceView> places;
  std::vector<PieceView> pieces;
  std::vector<Counter> counters;
  std::vector<Panel> panels;
  Status status;
  bool operator==(const View&) const = default;
};

/// The entry of one of a View's lists with this id, or null.
template <class Entry, class Id>
const Entry* find_entry(const std::vector<Entry>& entries, Id id) {
  const auto found = std::ranges::lower_bound(entries, id, {}, &Entry::id);
  return found != entries.end() && found->id == id ? &*found : nullptr;
}

}  // namespace redoubt
