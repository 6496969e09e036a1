#include "server/games/conquest/battle.hpp"

namespace redoubt::conquest {
namespace {

/// A side's fire, as the kills that are certain and the dice that may each add one.
struct Fire {
  Armies certain = 0;
  std::vector<int> killing_faces;  ///< For each die.
};

Fire fire_of(const Data& data, Armies armies, int faces) {
  const Armies rolled = data.rolls_every_army ? std::min<Armies>(armies, data.most_dice) : 0;
  const Armies sixths = (armies - rolled) * faces;
  Fire fire{sixths / kDieSides, std::vector<int>(static_cast<std::size_t>(rolled), faces)};
  if (sixths % kDieSides != 0) fire.killing_faces.push_back(static_cast<int>(sixths % kDieSides));
  return fire;
}

Armies roll_kills(const Fire& fire, Dice& dice, const Stream& stream, std::vector<Roll>& rolls) {
  Armies kills = fire.certain;
  for (const int faces : fire.killing_faces) {
    const Roll& roll = rolls.emplace_back(dice.roll(stream, kDieSides));
    if (static_cast<int>(roll.value) > kDieSides - faces) ++kills;
  }
  return kills;
}

constexpr std::int64_t kCertain = std::int64_t{1} << 30;

/// Out of `kCertain`, which it is only if no roll can fail, as it is 0 only if none can succeed.
std::int64_t chance_of_killing(const Fire& fire, Armies wanted) {
  const Armies hits = wanted - fire.certain;
  if (hits <= std::ranges::count(fire.killing_faces, kDieSides)) return kCertain;
  if (hits > std::ssize(fire.killing_faces)) return 0;
  // The chance of at least each number of hits, from the dice so far.
  std::vector<std::int64_t> at_least(static_cast<std::size_t>(hits) + 1);
  at_least[0] = kCertain;
  for (const int faces : fire.killing_faces) {
    for (std::size_t count = at_least.size() - 1; count > 0; --count)
      at_least[count] += (at_least[count - 1] - at_least[count]) * faces / kDieSides;
  }
  return std::clamp<std::int64_t>(at_least.back(), 1, kCertain - 1);
}

}  // namespace

Battle fight(const Data& data, Armies attackers, Armies defenders, Dice& dice,
             const Stream& attacking, const Stream& defending) {
  Battle battle;
  battle.defenders_lost = std::min(
      defenders,
      roll_kills(fire_of(data, attackers, data.attacker_faces), dice, attacking, battle.rolls));
  battle.attackers_lost = std::min(
      attackers,
      roll_kills(fire_of(data, defenders, data.defender_faces), dice, defending, battle.rolls));
  if (battle.attackers_lost == attackers && battle.defenders_lost == defenders)
    --battle.defenders_lost;
  return battle;
}

std::uint32_t odds_of_capture(const Data& data, Armies attackers, Armies defenders) {
  const std::int64_t clears =
      chance_of_killing(fire_of(data, attackers, data.attacker_faces), defenders);
  const std::int64_t survives =
      kCertain - chance_of_killing(fire_of(data, defenders, data.defender_faces), attackers);
  if (clears == 0 || survives == 0) return 0;
  if (clears == kCertain && survives == kCertain) return 100;
  const std::int64_t percent = (clears * survives / kCertain * 100 + kCertain / 2) / kCertain;
  return static_cast<std::uint32_t>(std::clamp<std::int64_t>(percent, 1, 99));
}

Armies usual_kills(Armies armies, int faces) {
  return (armies * faces + kDieSides / 2) / kDieSides;
}

Armies needed_against(const Data& data, Armies defenders) {
  return std::max((defenders * kDieSides + data.attacker_faces - 1) / data.attacker_faces,
                  (defenders * data.defender_faces + kDieSides - 1) / kDieSides + 1);
}

}  // namespace redoubt::conquest
