// The dice of one step. It remembers every roll, and never gives the same one twice.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <map>
#include <vector>

#include "common/dice/roll.hpp"

namespace redoubt {

class Dice {
 public:
  using Source =
      std::function<std::uint32_t(const Stream&, std::uint32_t index, std::uint32_t sides)>;

  /// The index of each stream's next roll.
  using Drawn = std::map<Stream, std::uint32_t>;

  explicit Dice(const Digest& key, Drawn drawn = {});

  /// For a key that is worked out on demand, for tests, and for bots that look ahead.
  explicit Dice(Source source, Drawn drawn = {}, std::uint32_t first_index = 0)
      : source_(std::move(source)), drawn_(std::move(drawn)), first_index_(first_index) {}

  Roll roll(const Stream& stream, std::uint32_t sides);

  /// Puts the list in a random order, as docs/protocol.md specifies, and returns the rolls that
  /// did it. They give the order away, so put them in an event that only its rightful viewers get.
  template <class List>
  [[nodiscard]] std::vector<Roll> shuffle(const Stream& stream, List& list) {
    std::vector<Roll> made;
    for (std::size_t left = list.size(); left > 1; --left) {
      made.push_back(roll(stream, static_cast<std::uint32_t>(left)));
      std::iter_swap(list.begin() + static_cast<std::ptrdiff_t>(left - 1),
                     list.begin() + (made.back().value - 1));
    }
    return made;
  }

  const std::vector<Roll>& rolls() const { return rolls_; }
  const Drawn& drawn() const { return drawn_; }

 private:
  Source source_;
  Drawn drawn_;
  std::uint32_t first_index_ = 0;
  std::vector<Roll> rolls_;
};

}  // namespace redoubt
