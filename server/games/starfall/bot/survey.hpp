// What a bot makes of the stars within its fuel range.
#pragma once

#include "server/games/starfall/knowledge.hpp"

namespace redoubt::starfall::bot {

/// A star with planets that nobody has, and no enemy to guard them.
struct Vacancy {
  PlaceId id{};
  std::vector<int> sizes;  ///< Largest first.
  bool is_new_system = false;
};

/// A star where there is fighting to do: others have planets there, or threaten the bot's own.
struct Front {
  PlaceId id{};
  std::int64_t enemy_tonnage = 0;  ///< Armed, and there or on its way. Bases count too.
  std::int64_t enemy_population = 0;
  std::int64_t own_population = 0;
};

/// Vacancies and fronts are in order of id.
struct Survey {
  std::vector<Vacancy> vacancies;
  std::vector<Front> fronts;
  std::int64_t free_planets = 0;  ///< In all the vacancies.
  std::int64_t unexplored = 0;
  std::vector<Seat> neighbours;  ///< Those with a planet in range, at war or not.
};

Survey survey_of(const Data& data, const Knowledge& known);

}  // namespace redoubt::starfall::bot
