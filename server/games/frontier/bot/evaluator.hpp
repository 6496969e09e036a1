// How the higher levels simulate the rest of a fight, and score the result.
#pragma once

#include "server/games/frontier/bot/level.hpp"
#include "server/games/frontier/knowledge.hpp"

namespace redoubt::frontier::bot {

class Evaluator {
 public:
  Evaluator(const Data& data, const Knowledge& known, const Level& level);

  /// For the soldiers alone: a turn or two of building decides no fight.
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

/// Whether one of the seat's soldiers could meet an enemy that is in sight within a turn or so.
bool is_in_contact(const Data& data, const Knowledge& known);

/// The level with other tactics, from which another plan comes.
Level with_other_tactics(Level level, Random& random);

}  // namespace redoubt::frontier::bot
