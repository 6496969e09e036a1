// How the higher levels simulate the next turns, and score the result.
#pragma once

#include "server/games/invasion/bot/level.hpp"
#include "server/games/invasion/knowledge.hpp"

namespace redoubt::invasion::bot {

class Evaluator {
 public:
  Evaluator(const Data& data, const Knowledge& known, const Level& level);

  Commands expected_list(const Knowledge& known, Random& random) const;
  bool is_far_enough(const State& state) const;
  std::int64_t score_of(const State& state) const;
  std::int64_t work_of(const State& state) const;

 private:
  const Data& data_;
  const Level& level_;
  Seat side_;
  std::int64_t last_turn_;
};

/// The tuning with random changes, which gives another plan.
Tuning varied_tuning(Tuning tuning, Random& random);

}  // namespace redoubt::invasion::bot
