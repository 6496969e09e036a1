// The technologies that an empire has chosen, and what they and its race add up to.
#pragma once

#include "server/games/starfall/state.hpp"
#include "server/rules/refusal.hpp"

namespace redoubt::starfall {

/// Which of the level's two, 0 or 1, the empire has or will get. Levels count from 1.
inline int choice_at(const Empire& empire, Tech tech, int level) {
  return static_cast<int>(empire.choices[tech] >> (level - 1) & 1);
}

/// Null if the level offers none.
const Perk* technology_at(const Data& data, const Empire& empire, Tech tech, int level);

/// Call it when the empire's race or levels have changed.
void add_up_boosts(const Data& data, Empire& empire);

/// A weapon that some technology gives is not there at first.
bool has_weapon(const Data& data, const Empire& empire, WeaponKind kind);

/// Percent off the overrun.
int relief_of(const Data& data, const Empire& empire);

bool may_choose_race(const Data& data, std::uint32_t round, Seat seat);

/// For the numbers of a kStudy.
Verdict check_study(const Data& data, const Empire& empire, std::span<const std::int64_t> numbers);
void apply_study(Empire& empire, std::span<const std::int64_t> numbers);

}  // namespace redoubt::starfall
