// Loans, trades and pacts: making an offer, and carrying out those that are accepted.
#pragma once

#include "server/games/starfall/knowledge.hpp"
#include "server/rules/refusal.hpp"

namespace redoubt::starfall {

struct Play;

constexpr bool is_offer(std::uint32_t verb) {
  return verb == kLend || verb == kTrade || verb == kPact || verb == kBorrow;
}

/// From three of a trade's numbers.
Goods goods_from(std::span<const std::int64_t> numbers);

/// For an offer, an answer or kEndPact, once the command's form is known to be right.
Verdict check_dealing(const Data& data, const Knowledge& known, const Command& command);

/// Adds what a legal offer holds, in place of any offer between the same two.
void propose(const Data& data, const Empire& empire, Seat from, const Command& command,
             std::vector<Offer>& offers);

/// Carries out all of an accepted offer, or none of it if either side can no longer give its part.
/// A loan is added to `new_loans`.
bool close_deal(Play& play, const Offer& offer, std::vector<Loan>& new_loans);

/// Opens the offers for the next round. A planet that is offered is shown to the other side.
void open_offers(Play& play, std::span<const Offer> offers);

}  // namespace redoubt::starfall
