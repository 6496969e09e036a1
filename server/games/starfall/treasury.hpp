// Taxes, interest, upkeep and loans, and what befalls an empire that cannot pay.
#pragma once

#include "server/games/starfall/state.hpp"

namespace redoubt::starfall {

struct Play;

/// On the reserve, less what is paid out of it first.
Credits interest_of(const Data& data, const Empire& empire, Credits paid_out = 0);

/// What its pacts pay, and what its race and technologies add to its taxes.
Credits commerce_of(const Data& data, const Empire& empire);

/// What a borrower gets back of a payment.
inline Credits rebate_on(const Empire& borrower, Credits paid) {
  return std::max<Credits>(paid * borrower.boosts[Boost::kLoans] / 100, 0);
}

/// Each of the `loan_payments` payments on a loan of so much.
Credits loan_payment(const Data& data, Credits lent);

/// Adds to the reserve, which holds no more than kMostCredits.
void deposit(Empire& empire, Credits credits);

/// Takes in the empire's income and pays its upkeep and its loans, scrapping ships and then
/// selling planets if it must. What its lenders get is added to `receipts`.
void settle_accounts(Play& play, Seat seat, IdVector<Seat, Credits>& receipts);

}  // namespace redoubt::starfall
