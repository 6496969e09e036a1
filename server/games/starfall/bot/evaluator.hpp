// How the higher levels simulate the next rounds, and score the result.
#pragma once

#include "server/games/starfall/bot/level.hpp"
#include "server/games/starfall/knowledge.hpp"

namespace redoubt::starfall::bot {

class Evaluator {
 public:
  Evaluator(const Data& data, const Knowledge& known, const Level& level);

  /// For the warfleets alone. All other orders stand as they are.
  Commands expected_list(const Knowledge& known, Random& random) const;
  bool is_far_enough(const State& state) const;
  std::int64_t score_of(const State& state) const;
  std::int64_t work_of(const State& state) const;

 private:
  const Data& data_;
  const Level& level_;
  Seat seat_;
  std::uint32_t last_round_;
};

/// The level with other tactics, from which another plan comes.
Level with_other_tactics(Level level, Random& random);

}  // namespace redoubt::starfall::bot
