#include "server/games/starfall/offers.hpp"

#include "server/games/starfall/budget.hpp"
#include "server/games/starfall/colonies.hpp"
#include "server/games/starfall/pacts.hpp"
#include "server/games/starfall/play.hpp"
#include "server/games/starfall/sensors.hpp"
#include "server/games/starfall/treasury.hpp"

namespace redoubt::starfall {
namespace {

Verdict check_goods(const Data& data, std::span<const std::int64_t> numbers) {
  if (numbers[0] < 0 || numbers[0] > kMostOffered)
    return refuse("bad_number", "An offer names from 0 to {} credits.", kMostOffered);
  if (numbers[1] < -1 || numbers[1] >= std::ssize(kAllTechs))
    return refuse("bad_number", "There is no such field of research.");
  if (numbers[2] < -1 || numbers[2] >= std::ssize(data.galaxy.stars) * kMostPlanets)
    return refuse("bad_number", "There is no such planet.");
  return std::nullopt;
}

Verdict check_reserve(Credits wanted, Credits reserve) {
  if (wanted <= reserve) return std::nullopt;
  return refuse("shortfall", "A deal is paid from the reserve, which is {} credits short.",
                wanted - reserve);
}

bool is_known_to_hold(const Knowledge& known, Seat seat, PlanetId planet) {
  const KnownStar* star = with_id(known.stars, star_of(planet));
  return star != nullptr && orbit_of(planet) < star->planets.size() &&
         star->planets[orbit_of(planet)].owner == seat;
}

Verdict check_trade(const Data& data, const Knowledge& known, Seat to,
                    std::span<const std::int64_t> numbers) {
  if (Verdict refusal = check_goods(data, numbers.first(3))) return refusal;
  if (Verdict refusal = check_goods(data, numbers.last(3))) return refusal;
  const Goods given = goods_from(numbers.first(3));
  const Goods asked = goods_from(numbers.last(3));
  if (given == Goods{} && asked == Goods{})
    return refuse("empty_offer", "A trade must give something or ask for something.");
  if (given.planet != kNoPlanet && with_id(known.own.colonies, given.planet) == nullptr)
    return refuse("not_yours", "You can offer only a planet of your own.");
  if (given.planet != kNoPlanet && known.own.colonies.size() == 1)
    return refuse("last_planet", "You cannot trade away your last planet.");
  if (asked.planet != kNoPlanet && !is_known_to_hold(known, to, asked.planet))
    return refuse("not_theirs", "You can ask only for a planet that you know to be theirs.");
  if (given.tech >= 0 && known.own.levels[static_cast<Tech>(given.tech)] == 0)
    return refuse("nothing_to_teach", "You have no level in that field to give.");
  return check_reserve(given.credits, known.own.reserve);
}

Verdict check_reason(std::int64_t reason) {
  if (reason >= 0 && reason < kReasons) return std::nullopt;
  return refuse("bad_number", "A reason is from 0 to {}.", kReasons - 1);
}

Verdict check_answer(const Data& data, const Knowledge& known, Seat from, const Command& command) {
  const Offer* offer = offer_between(known.offers, from, known.viewer);
  if (offer == nullptr) return refuse("no_offer", "That empire has no offer open to you.");
  if (known.has_answered(from))
    return refuse("already_accepted", "You have already answered that offer.");
  if (command.kind == kAccept)
    return check_reserve(budget_of(data, known).deals + offer->asked.credits, known.own.reserve);
  if (command.numbers[2] < 0 || command.numbers[2] > kMostOffered)
    return refuse("bad_number", "An answer names from 0 to {} credits.", kMostOffered);
  return check_reason(command.numbers[1]);
}

Verdict check_notice(const Knowledge& known, Seat other, std::int64_t reason) {
  const Pact* pact = pact_between(known.pacts, known.viewer, other);
  if (pact == nullptr) return refuse("no_pact", "You have no pact with that empire.");
  if (pact->rounds_left > 0) return refuse("no_pact", "That pact is already ending.");
  return check_reason(reason);
}

bool can_give(const Empire& giver, const Empire& taker, const Goods& goods) {
  if (goods.credits > giver.reserve || taker.reserve + goods.credits > kMostCredits) return false;
  const auto tech = static_cast<Tech>(goods.tech);
  if (goods.tech >= 0 && giver.levels[tech] <= taker.levels[tech]) return false;
  return goods.planet == kNoPlanet ||
         (giver.colonies.size() > 1 && with_id(giver.colonies, goods.planet) != nullptr);
}

void hand_over(State& state, Seat from, Seat to, const Goods& goods) {
  Empire& giver = state.empires[from];
  Empire& taker = state.empires[to];
  giver.reserve -= goods.credits;
  taker.reserve += goods.credits;
  const auto tech = static_cast<Tech>(goods.tech);
  if (goods.tech >= 0) taker.levels[tech] = giver.levels[tech];
  if (goods.planet == kNoPlanet) return;
  add_colony(taker, remove_colony(giver, goods.planet));
  chart_star(state.memories[to], star_of(goods.planet));
}

}  // namespace

Goods goods_from(std::span<const std::int64_t> numbers) {
  return {numbers[0], static_cast<int>(numbers[1]),
          numbers[2] < 0 ? kNoPlanet : static_cast<PlanetId>(numbers[2])};
}

Verdict check_dealing(const Data& data, const Knowledge& known, const Command& command) {
  const std::span numbers(command.numbers);
  if (numbers[0] < 0 || numbers[0] >= std::ssize(known.census.populations) ||
      numbers[0] == index_of(known.viewer)) {
    return refuse("bad_seat", "A deal is made with one of the other empires.");
  }
  const auto other = static_cast<Seat>(numbers[0]);
  if (known.census.populations[other] == 0) return refuse("bad_seat", "That empire is out.");
  if (command.kind == kAccept || command.kind == kDecline)
    return check_answer(data, known, other, command);
  if (command.kind == kPact) return check_pact(data, known, other, numbers[1]);
  if (command.kind == kEndPact) return check_notice(known, other, numbers[1]);
  if (command.kind == kTrade) return check_trade(data, known, other, numbers.subspan(1));

  if (numbers[1] < 1 || numbers[1] > kMostOffered) {
    return refuse("bad_number", "A loan is of 1 to {} credits.", kMostOffered);
  }
  return command.kind == kBorrow ? std::nullopt : check_reserve(numbers[1], known.own.reserve);
}

void propose(const Data& data, const Empire& empire, Seat from, const Command& command,
             std::vector<Offer>& offers) {
  const std::span numbers(command.numbers);
  Offer offer{from, static_cast<Seat>(numbers[0]),
              command.kind == kLend || command.kind == kBorrow};
  if (offer.is_loan) (command.kind == kLend ? offer.given : offer.asked).credits = numbers[1];
  if (command.kind == kPact) offer.pact = static_cast<PactKind>(numbers[1]);
  if (command.kind == kTrade) {
    offer.given = goods_from(numbers.subspan(1, 3));
    offer.asked = goods_from(numbers.last(3));
  }
  if (offer.given.tech >= 0) offer.given_level = empire.levels[static_cast<Tech>(offer.given.tech)];
  if (const Colony* colony = with_id(empire.colonies, offer.given.planet))
    offer.given_estate = estate_value(data, *colony);
  std::erase_if(offers, [&](const Offer& old) { return old.from == from && old.to == offer.to; });
  offers.push_back(offer);
}

bool close_deal(Play& play, const Offer& offer, std::vector<Loan>& new_loans) {
  const Audience parties = both(offer.from, offer.to);
  const Empire& maker = play.state.empires[offer.from];
  const Empire& taker = play.state.empires[offer.to];
  const bool is_pact = offer.pact != PactKind::kNone;
  if (is_pact && make_pact(play, offer)) return true;
  if (is_pact || !can_give(maker, taker, offer.given) || !can_give(taker, maker, offer.asked)) {
    play.tell(parties, News::kDealFailed, offer.from, offer.to);
    return false;
  }
  hand_over(play.state, offer.from, offer.to, offer.given);
  hand_over(play.state, offer.to, offer.from, offer.asked);
  if (offer.is_loan) {
    const Credits lent = offer.given.credits + offer.asked.credits;
    Loan& loan = new_loans.emplace_back(
        Loan{offer.from, offer.to, loan_payment(play.data, lent), play.data.loan_payments});
    if (offer.asks_for_loan()) std::swap(loan.lender, loan.borrower);
    play.tell(parties, News::kLent, loan.lender, loan.borrower, lent, loan.payments_left,
              loan.payment);
  } else {
    play.tell(parties, News::kTraded, offer.from, offer.to);
  }
  return true;
}

void open_offers(Play& play, std::span<const Offer> offers) {
  State& state = play.state;
  state.offers.clear();
  for (const Offer& offer : offers) {
    if (state.empires[offer.from].is_out() || state.empires[offer.to].is_out()) continue;
    state.offers.push_back(offer);
    if (offer.given.planet != kNoPlanet)
      chart_star(state.memories[offer.to], star_of(offer.given.planet));
    play.tell(both(offer.from, offer.to), News::kOffered, offer.from, offer.to);
  }
}

}  // namespace redoubt::starfall
