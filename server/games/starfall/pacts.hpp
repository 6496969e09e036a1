// Pacts of peace, trade and alliance: who has which, and what they give.
#pragma once

#include "server/games/starfall/knowledge.hpp"
#include "server/rules/refusal.hpp"

namespace redoubt::starfall {

/// A pact holds for the round in which it is ended, and the next.
inline constexpr int kRoundsOfNotice = 2;

struct Play;

/// Null if the two have none.
template <class List>
auto* pact_between(List& pacts, Seat one, Seat other) {
  const auto found = std::ranges::find_if(
      pacts, [&](const Pact& pact) { return pact.binds(one) && pact.partner_of(one) == other; });
  return found == pacts.end() ? nullptr : &*found;
}

inline bool are_hostile(std::span<const Pact> pacts, Seat one, Seat other) {
  return one != other && pact_between(pacts, one, other) == nullptr;
}

/// An empire has one ally at most. kNobody if it has none.
Seat ally_of(std::span<const Pact> pacts, Seat seat);

/// What a pact of trade between two such empires pays each of them a turn.
Credits trade_between(const Data& data, const Census& census, Seat one, Seat other);

/// Whether the viewer may offer such a pact.
Verdict check_pact(const Data& data, const Knowledge& known, Seat other, std::int64_t kind);

/// False if either has meanwhile found another ally.
bool make_pact(Play& play, const Offer& offer);

/// It holds for this round and the next.
void give_notice(Pact& pact);

/// At the end of a round, ends those whose notice has run out.
void end_pacts(Play& play);

/// Works out each empire's `trade` and `ally_stars`, from the census and the pacts.
void apply_pacts(const Data& data, State& state);

}  // namespace redoubt::starfall
