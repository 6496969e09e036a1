// A set of places as bits. On a board of up to 256 places it never allocates.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "common/base/ids.hpp"

namespace redoubt {

/// Sets that are combined must have been made for the same number of places.
class PlaceSet {
 public:
  /// Visits the places in ascending order.
  class Iterator {
   public:
    explicit Iterator(std::span<const std::uint64_t> words)
        : words_(words), bits_(words.empty() ? 0 : words[0]) {
      skip_empty_words();
    }
    PlaceId operator*() const {
      return PlaceId{word_ * kBits + static_cast<std::uint32_t>(std::countr_zero(bits_))};
    }
    void operator++() {
      bits_ &= bits_ - 1;
      skip_empty_words();
    }
    bool operator==(std::default_sentinel_t) const { return bits_ == 0; }

   private:
    void skip_empty_words() {
      while (bits_ == 0 && word_ + 1 < words_.size()) bits_ = words_[++word_];
    }

    std::span<const std::uint64_t> words_;
    std::uint32_t word_ = 0;
    std::uint64_t bits_;
  };

  PlaceSet() = default;

  /// An empty set that can hold the ids below `places`.
  explicit PlaceSet(std::size_t places) : words_((places + kBits - 1) / kBits) {
    if (words_ > small_.size()) large_.resize(words_);
  }

  /// Any id may be asked about.
  bool has(PlaceId place) const {
    const std::size_t word = index_of(place) / kBits;
    return word < words_ && (data()[word] & bit(place)) != 0;
  }
  void add(PlaceId place) { data()[index_of(place) / kBits] |= bit(place); }
  void remove(PlaceId place) { data()[index_of(place) / kBits] &= ~bit(place); }

  bool empty() const { return begin() == end(); }
  std::size_t size() const {
    std::size_t count = 0;
    for (const std::uint64_t word : words()) count += static_cast<std::size_t>(std::popcount(word));
    return count;
  }

  PlaceSet& operator|=(const PlaceSet& other) {
    for (std::size_t word = 0; word < words_; ++word) data()[word] |= other.data()[word];
    return *this;
  }
  PlaceSet& operator&=(const PlaceSet& other) {
    for (std::size_t word = 0; word < words_; ++word) data()[word] &= other.data()[word];
    return *this;
  }
  PlaceSet& operator-=(const PlaceSet& other) {
    for (std::size_t word = 0; word < words_; ++word) data()[word] &= ~other.data()[word];
    return *this;
  }
  friend PlaceSet operator|(PlaceSet left, const PlaceSet& right) { return left |= right; }
  friend PlaceSet operator&(PlaceSet left, const PlaceSet& right) { return left &= right; }
  friend PlaceSet operator-(PlaceSet left, const PlaceSet& right) { return left -= right; }
  bool operator==(const PlaceSet& other) const {
    return std::ranges::equal(words(), other.words());
  }

  Iterator begin() const { return Iterator(words()); }
  static std::default_sentinel_t end() { return {}; }

 private:
  static constexpr std::uint32_t kBits = 64;

  static std::uint64_t bit(PlaceId place) { return std::uint64_t{1} << index_of(place) % kBits; }
  std::uint64_t* data() { return words_ > kSmall ? large_.data() : small_.data(); }
  const std::uint64_t* data() const { return words_ > kSmall ? large_.data() : small_.data(); }
  std::span<const std::uint64_t> words() const { return {data(), words_}; }

  static constexpr std::size_t kSmall = 4;
  std::size_t words_ = 0;
  std::array<std::uint64_t, kSmall> small_{};
  std::vector<std::uint64_t> large_;
};

}  // namespace redoubt
