// The stage in which those who meet at a star fight.
#include "server/games/starfall/battle.hpp"
#include "server/games/starfall/colonies.hpp"
#include "server/games/starfall/encounters.hpp"
#include "server/games/starfall/fleets.hpp"
#include "server/games/starfall/meetings.hpp"
#include "server/games/starfall/pacts.hpp"
#include "server/games/starfall/travel.hpp"

namespace redoubt::starfall {
namespace {

/// The stacks of a battle, and for each the counts of ships or bases that it is made of.
struct Muster {
  std::vector<BattleStack> stacks;
  std::vector<std::vector<int*>> parts;
};

/// The empire's nearest colony at another star, or kNowhere.
PlaceId refuge_from(const Data& data, const Empire& empire, PlaceId star) {
  PlaceSet others(data.galaxy.stars.size());
  for (const Yard& yard : empire.yards) others.add(yard.id);
  others.remove(star);
  return nearest_star(data, star, others);
}

bool has_warfleet(const State& state, const Presence& presence) {
  return std::ranges::any_of(presence.fleets, [&](const Fleet* fleet) {
    return strength_of(state.empires[presence.seat], *fleet).kind() == Kind::kWarfleet;
  });
}

/// Bases fire only when a hostile warfleet is there.
bool are_bases_alert(const State& state, Seat seat, PlaceId star,
                     std::span<const Presence> present) {
  return count_works(at_star(state.empires[seat].colonies, star), kBases) > 0 &&
         std::ranges::any_of(present, [&](const Presence& each) {
           return are_hostile(state.pacts, seat, each.seat) && has_warfleet(state, each);
         });
}

/// With the owners of bases, and without those who have no enemy there.
std::vector<Presence> fighters_at(const State& state, PlaceId star,
                                  std::span<const Presence> present) {
  std::vector<Presence> all;
  for (const Seat seat : state.empires.ids()) {
    if (const auto own = std::ranges::find(present, seat, &Presence::seat); own != present.end()) {
      all.push_back(*own);
    } else if (are_bases_alert(state, seat, star, present)) {
      all.push_back({seat});
    }
  }
  std::vector<Presence> fighters;
  std::ranges::copy_if(all, std::back_inserter(fighters), [&](const Presence& one) {
    return std::ranges::any_of(
        all, [&](const Presence& other) { return are_hostile(state.pacts, one.seat, other.seat); });
  });
  return fighters;
}

/// What all of the empire's stacks share. The doctrine is that of its largest fleet there.
BattleStack pattern_for(const Play& play, PlaceId star, const Presence& presence) {
  const Empire& empire = play.state.empires[presence.seat];
  BattleStack stack{
      .empire = presence.seat, .weapons_level = empire.levels[kWeapons], .boosts = empire.boosts};
  if (!presence.fleets.empty()) {
    stack.doctrine = std::ranges::max(presence.fleets, {}, [&](const Fleet* fleet) {
                       return strength_of(empire, *fleet).tonnage;
                     })->doctrine;
  }
  if (stack.doctrine.retreat > 0 && refuge_from(play.data, empire, star) == kNowhere)
    stack.doctrine.retreat = 0;
  for (const Pact& pact : play.state.pacts) {
    if (pact.binds(presence.seat)) stack.friends |= 1U << index_of(pact.partner_of(presence.seat));
  }
  return stack;
}

Muster muster_for_battle(Play& play, PlaceId star, std::span<const Presence> present) {
  constexpr std::uint32_t kMostInBattle = 1'000'000'000;
  Muster muster;
  for (const Presence& presence : present) {
    Empire& empire = play.state.empires[presence.seat];
    const BattleStack pattern = pattern_for(play, star, presence);
    const auto add = [&](const Design& design, std::vector<int*> parts) {
      BattleStack& stack = muster.stacks.emplace_back(pattern);
      stack.design = design;
      for (const int* part : parts)
        stack.count = std::min(stack.count + static_cast<std::uint32_t>(*part), kMostInBattle);
      muster.parts.push_back(std::move(parts));
    };
    std::map<std::size_t, std::vector<int*>> by_design;
    for (Fleet* fleet : presence.fleets) {
      for (Stack& stack : fleet->stacks) by_design[stack.design].push_back(&stack.count);
    }
    for (auto& [design, parts] : by_design) add(empire.designs[design], std::move(parts));
    if (!are_bases_alert(play.state, presence.seat, star, present)) continue;
    std::vector<int*> bases;
    for (Colony& colony : at_star(empire.colonies, star)) bases.push_back(&colony.works[kBases]);
    add(play.data.base, std::move(bases));
    muster.stacks.back().is_base = true;
  }
  return muster;
}

void remember_design(Memory& memory, const BattleStack& stack) {
  constexpr std::ptrdiff_t kMostOfOneEmpire = 4;
  std::erase_if(memory.met, [&](const MetDesign& old) {
    return old.owner == stack.empire && old.design.name == stack.design.name;
  });
  if (std::ranges::count(memory.met, stack.empire, &MetDesign::owner) == kMostOfOneEmpire)
    memory.met.erase(std::ranges::find(memory.met, stack.empire, &MetDesign::owner));
  MetDesign& met =
      memory.met.emplace_back(MetDesign{stack.empire, stack.design, stack.weapons_level});
  met.design.has_pod = false;  // A battle shows no cargo.
  met.design.bays = 0;
  for (const Boost boost : kBattleBoosts) met.boosts[boost] = stack.boosts[boost];
}

/// The largest stacks are remembered last.
void remember_designs(State& state, std::span<const Presence> present,
                      std::vector<BattleStack> stacks) {
  std::ranges::stable_sort(stacks, {}, [](const BattleStack& stack) {
    return std::int64_t{stack.count} * stack.design.size;
  });
  for (const BattleStack& stack : stacks) {
    for (const Presence& each : present) {
      if (each.seat != stack.empire && stack.design.is_armed() && !stack.is_base)
        remember_design(state.memories[each.seat], stack);
    }
  }
}

void fight_at(Play& play, PlaceId star, std::span<const Presence> present) {
  const Muster muster = muster_for_battle(play, star, present);
  if (!is_battle(muster.stacks)) return;
  const Roll luck = play.roll(kForBattle, star, kBattleDieSides);
  BattleResult result =
      fight_battle(play.data.ships, muster.stacks, most_populous_at(play.state, star), luck.value);

  IdVector<Seat, std::int64_t> lost(play.data.seats);
  IdVector<Seat, std::int64_t> left(play.data.seats);
  std::int64_t destroyed = 0;
  for (std::size_t at = 0; at < muster.stacks.size(); ++at) {
    auto dead = static_cast<int>(muster.stacks[at].count - result.survivors[at]);
    destroyed += dead;
    lost[muster.stacks[at].empire] += dead;
    left[muster.stacks[at].empire] += result.survivors[at];
    for (int* part : muster.parts[at]) {
      const int share = std::min(dead, *part);
      *part -= share;
      dead -= share;
    }
  }
  Audience fighters;
  for (const Presence& each : present) fighters = fighters | Audience::only(each.seat);
  Event& event = play.tell_at(star, fighters, News::kBattle, destroyed);
  event.rolls = {luck};
  event.report = std::move(result.report);
  for (const auto& [seat, fleets] : present) {
    play.tell_at(star, fighters, News::kLosses, seat, lost[seat], left[seat]);
    if (std::ranges::count(result.retreated, seat) == 0) continue;
    play.tell_at(star, fighters, News::kRetreated, seat);
    const PlaceId refuge = refuge_from(play.data, play.state.empires[seat], star);
    for (Fleet* fleet : fleets) set_out(*fleet, refuge, Mission::kNone);
  }
  if (play.data.ships.has_tactics) remember_designs(play.state, present, muster.stacks);
}

}  // namespace

void fight_battles(Play& play) {
  for (const auto& [star, present] : meetings_of(play.state))
    fight_at(play, star, fighters_at(play.state, star, present));
  for (Empire& empire : play.state.empires) tidy_fleets(play.data, empire);
}

}  // namespace redoubt::starfall
