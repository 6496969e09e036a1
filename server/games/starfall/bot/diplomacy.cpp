#include "server/games/starfall/bot/diplomacy.hpp"

#include <numeric>

#include "server/games/starfall/pacts.hpp"

namespace redoubt::starfall::bot {
namespace {

constexpr std::int64_t kLeaderPercent = 46;  ///< Of all population.
constexpr std::uint32_t kRoundsBetweenOffers = 8;

bool is_near_to_winning(const Census& census, Seat seat) {
  const std::vector<std::int64_t>& all = census.populations;
  return census.settled * 3 >= census.planets &&
         census.populations[seat] == std::ranges::max(all) &&
         census.populations[seat] * 100 >= std::reduce(all.begin(), all.end()) * kLeaderPercent;
}

/// Once there is nowhere left to settle, its weakest neighbour, unless it has a war already.
Seat next_target(const Knowledge& known, const Survey& survey) {
  const Census& census = known.census;
  if (survey.free_planets > 1 || survey.neighbours.empty()) return kNobody;
  const auto rank = [&](Seat seat) {
    const Pact* pact = pact_between(known.pacts, known.viewer, seat);
    return std::pair(pact == nullptr || pact->rounds_left > 0 ? PactKind::kNone : pact->kind,
                     census.populations[seat]);
  };
  const Seat target = std::ranges::min(survey.neighbours, {}, rank);
  return census.populations[target] <= census.populations[known.viewer] ? target : kNobody;
}

bool has_a_leader_to_fear(const Knowledge& known) {
  const std::vector<std::int64_t>& all = known.census.populations;
  const auto leader = static_cast<Seat>(std::ranges::max_element(all) - all.begin());
  return leader != known.viewer && is_near_to_winning(known.census, leader);
}

}  // namespace

std::optional<Reason> objection_to(const Orders& orders, const Survey& survey, Seat other,
                                   PactKind kind) {
  const Knowledge& known = orders.known();
  const Seat ally = ally_of(known.pacts, known.viewer);
  if (ally == other) return std::nullopt;
  if (is_near_to_winning(known.census, other)) return Reason::kFearsLeader;
  const bool needs_friends = has_a_leader_to_fear(known);
  if (!needs_friends && next_target(known, survey) == other) return Reason::kWantsRoom;
  if (kind == PactKind::kAlliance && (!needs_friends || ally != kNobody)) return Reason::kNoNeed;
  return std::nullopt;
}

void tend_pacts(Orders& orders, const Survey& survey) {
  if (!orders.data().has_pacts || !orders.level().negotiates || orders.is_drafted(kEndPact)) return;
  const Knowledge& known = orders.known();
  for (const Seat other : known.census.populations.ids()) {
    if (other == known.viewer || known.has_answered(other) ||
        offer_between(known.proposed, known.viewer, other) != nullptr)
      continue;
    if (const auto reason = objection_to(orders, survey, other, PactKind::kTrade)) {
      orders.add(end_pact_order(other, *reason));
    } else if (std::ranges::count(survey.neighbours, other) > 0 &&
               (known.round + 3 * index_of(known.viewer) + index_of(other)) %
                       kRoundsBetweenOffers ==
                   0) {
      const bool wants_ally = !objection_to(orders, survey, other, PactKind::kAlliance) &&
                              pact_between(known.pacts, known.viewer, other) != nullptr;
      orders.add(pact_order(other, wants_ally ? PactKind::kAlliance : PactKind::kTrade));
    }
  }
}

}  // namespace redoubt::starfall::bot
