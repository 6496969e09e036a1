// Plans any game without knowing its rules, by picking among the options that the server offers.
#pragma once

#include "client/link/planner.hpp"
#include "common/base/random.hpp"

namespace redoubt {

class RandomPlayer {
 public:
  explicit RandomPlayer(std::uint64_t seed) : random_(seed) {}

  /// Call it after each frame. Returns true when the draft is ready to submit.
  /// Throws if the options lead to no legal list.
  bool plan(Planner& planner);

 private:
  const Option* choose(const std::vector<Option>& options);

  Random random_;
  std::uint32_t decision_ = 0;
  std::size_t least_picks_ = 0;  ///< It goes on past this only while the list is unfinished.
  std::size_t picks_ = 0;
};

}  // namespace redoubt
