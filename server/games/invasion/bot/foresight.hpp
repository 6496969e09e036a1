// How the higher levels imagine the turns to come, and judge where they lead.
#pragma once

#include "server/games/invasion/bot/level.hpp"
#include "server/games/invasion/knowledge.hpp"

namespace redoubt::invasion::bot {

class Prospects {
 public:
  Prospects(const Data& data, const Knowledge& known, const Level& level);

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

/// Another way of seeing things, from which another plan comes.
Temper varied_temper(Temper temper, Random& random);

}  // namespace redoubt::invasion::bot
