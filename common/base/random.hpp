// A seeded generator for bots, board generators and tests. It is the same on every platform,
// which the standard distributions are not. Dice never come from here.
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

namespace redoubt {

class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  /// SplitMix64.
  std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9E37'79B9'7F4A'7C15;
    bits = (bits ^ (bits >> 30)) * 0xBF58'476D'1CE4'E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D0'49BB'1331'11EB;
    return bits ^ (bits >> 31);
  }

  /// From 0 to `count` - 1; `count` must not be 0.
  std::size_t below(std::size_t count) { return next() % count; }

  bool chance(int percent) { return static_cast<int>(below(100)) < percent; }

  template <class List>
  const auto& pick(const List& list) {
    return list[below(list.size())];
  }

  template <class List>
  void shuffle(List& list) {
    for (std::size_t left = list.size(); left > 1; --left) {
      std::swap(list[left - 1], list[below(left)]);
    }
  }

 private:
  std::uint64_t state_;
};

}  // namespace redoubt
