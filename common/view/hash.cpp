#include "common/view/hash.hpp"

#include <bit>
#include <string_view>

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace redoubt {
namespace {

static_assert(std::endian::native == std::endian::little, "numbers are hashed as little-endian");

enum Tag { kPlaceTag = 1, kPieceTag, kCounterTag, kPanelTag, kStatusTag };

class Hasher {
 public:
  Hasher() { XXH64_reset(&state_, 0); }

  template <class... Number>
  void numbers(Number... values) {
    const std::int64_t words[] = {static_cast<std::int64_t>(values)...};
    XXH64_update(&state_, words, sizeof words);
  }

  void text(std::string_view text) {
    numbers(text.size());
    XXH64_update(&state_, text.data(), text.size());
  }

  template <class Number>
  void list(const std::vector<Number>& values) {
    numbers(values.size());
    for (const Number value : values) numbers(value);
  }

  void traits(const Traits& traits) {
    numbers(traits.size());
    for (const Trait& trait : traits) {
      text(trait.key);
      numbers(trait.number);
      text(trait.text);
    }
  }

  std::uint64_t finish() const { return XXH64_digest(&state_); }

 private:
  XXH64_state_t state_;
};

std::int64_t seat_number(Seat seat) { return seat == kNobody ? -1 : std::int64_t{index_of(seat)}; }

/// The same as a Hasher would give, but with no state to set up: most entries have no traits.
template <class... Number>
std::uint64_t hash_without_traits(Number... values) {
  const std::int64_t words[] = {static_cast<std::int64_t>(values)..., 0};
  return XXH64(words, sizeof words, 0);
}

template <class... Number>
std::uint64_t hash_with(const Traits& traits, Number... values) {
  if (traits.empty()) return hash_without_traits(values...);
  Hasher hasher;
  hasher.numbers(values...);
  hasher.traits(traits);
  return hasher.finish();
}

}  // namespace

std::uint64_t hash_of(const PlaceView& place) {
  return hash_with(place.traits, kPlaceTag, place.id, seat_number(place.owner), place.sight,
                   place.seen_round, place.terrain, place.region);
}

std::uint64_t hash_of(const PieceView& piece) {
  return hash_with(piece.traits, kPieceTag, piece.id, piece.kind, seat_number(piece.owner),
                   piece.place, piece.seen_round);
}

std::uint64_t hash_of(const Counter& counter) {
  Hasher hasher;
  hasher.numbers(kCounterTag, counter.id);
  hasher.text(counter.label);
  hasher.numbers(counter.value, counter.goal, seat_number(counter.side));
  hasher.text(counter.text);
  return hasher.finish();
}

std::uint64_t hash_of(const Panel& panel) {
  Hasher hasher;
  hasher.numbers(kPanelTag, panel.id);
  hasher.text(panel.title);
  hasher.numbers(panel.rows.size());
  for (const Panel::Row& row : panel.rows) {
    hasher.text(row.label);
    hasher.text(row.text);
    hasher.list(row.places);
    hasher.numbers(row.progress ? std::int64_t{*row.progress} : -1, row.warning);
  }
  hasher.text(panel.tab);
  hasher.numbers(panel.place == kNowhere ? -1 : std::int64_t{index_of(panel.place)});
  return hasher.finish();
}

std::uint64_t hash_of(const Status& status) {
  Hasher hasher;
  hasher.numbers(kStatusTag, status.round, status.waiting.size());
  for (const auto& [seat, kind, ready] : status.waiting) hasher.numbers(seat, kind, ready);
  hasher.numbers(status.decision, status.result.has_value());
  if (status.result) {
    hasher.text(status.result->winner);
    hasher.list(status.result->winners);
    hasher.text(status.result->text);
    hasher.list(status.result->scores);
  }
  return hasher.finish();
}

std::uint64_t hash_of(const View& view) {
  std::uint64_t sum = hash_of(view.status);
  for (const auto& place : view.places) sum += hash_of(place);
  for (const auto& piece : view.pieces) sum += hash_of(piece);
  for (const auto& counter : view.counters) sum += hash_of(counter);
  for (const auto& panel : view.panels) sum += hash_of(panel);
  return sum;
}

}  // namespace redoubt
