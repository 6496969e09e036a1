#include "server/games/starfall/pacts.hpp"

#include "server/games/starfall/play.hpp"

namespace redoubt::starfall {

Seat ally_of(std::span<const Pact> pacts, Seat seat) {
  for (const Pact& pact : pacts) {
    if (pact.kind == PactKind::kAlliance && pact.binds(seat)) return pact.partner_of(seat);
  }
  return kNobody;
}

Credits trade_between(const Data& data, const Census& census, Seat one, Seat other) {
  return std::min(census.populations[one], census.populations[other]) * data.tax *
         data.trade_percent / 100;
}

Verdict check_pact(const Data& data, const Knowledge& known, Seat other, std::int64_t kind) {
  if (!data.has_pacts) return refuse("no_pacts", "This match has no pacts.");
  if (kind < index_of(PactKind::kPeace) || kind > index_of(PactKind::kAlliance))
    return refuse("bad_number", "A pact is 1 for peace, 2 for trade or 3 for an alliance.");
  const Pact* pact = pact_between(known.pacts, known.viewer, other);
  if (pact != nullptr && pact->rounds_left == 0 && index_of(pact->kind) >= kind)
    return refuse("has_pact", "Your pact with them already gives that.");
  if (kind != index_of(PactKind::kAlliance)) return std::nullopt;
  if (data.seats < 3) return refuse("no_allies", "An alliance needs a third empire to oppose.");
  const Seat ally = ally_of(known.pacts, known.viewer);
  if (ally == kNobody || ally == other) return std::nullopt;
  return refuse("has_ally", "An empire has one ally at most.");
}

bool make_pact(Play& play, const Offer& offer) {
  std::vector<Pact>& pacts = play.state.pacts;
  const auto is_taken = [&](Seat seat, Seat partner) {
    const Seat ally = ally_of(pacts, seat);
    return ally != kNobody && ally != partner;
  };
  if (offer.pact == PactKind::kAlliance &&
      (is_taken(offer.from, offer.to) || is_taken(offer.to, offer.from)))
    return false;
  Pact* pact = pact_between(pacts, offer.from, offer.to);
  if (pact == nullptr) pact = &pacts.emplace_back();
  if (pact->rounds_left == kRoundsOfNotice) return false;  // It was ended in this very round.
  const PactKind kind = pact->rounds_left > 0 ? offer.pact : std::max(pact->kind, offer.pact);
  *pact = {offer.from, offer.to, kind};
  play.tell(both(offer.from, offer.to), news_after(News::kLanded, kind), offer.from, offer.to);
  return true;
}

void give_notice(Pact& pact) { pact.rounds_left = kRoundsOfNotice; }

void end_pacts(Play& play) {
  std::vector<Pact> kept;
  for (Pact pact : play.state.pacts) {
    if (play.state.empires[pact.one].is_out() || play.state.empires[pact.other].is_out()) continue;
    if (pact.rounds_left == 1) {
      play.tell(both(pact.one, pact.other), News::kPactEnded, pact.one, pact.other);
      continue;
    }
    pact.rounds_left = std::max(pact.rounds_left - 1, 0);
    kept.push_back(pact);
  }
  play.state.pacts = std::move(kept);
}

void apply_pacts(const Data& data, State& state) {
  for (const Seat seat : state.empires.ids()) {
    Empire& empire = state.empires[seat];
    empire.trade = 0;
    empire.ally_stars.clear();
    for (const Pact& pact : state.pacts) {
      if (!pact.binds(seat) || pact.kind == PactKind::kPeace) continue;
      empire.trade += trade_between(data, state.census, pact.one, pact.other);
      if (pact.kind != PactKind::kAlliance) continue;
      for (const Yard& yard : state.empires[pact.partner_of(seat)].yards)
        empire.ally_stars.push_back(yard.id);
    }
  }
}

}  // namespace redoubt::starfall
