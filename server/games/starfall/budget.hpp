// What an empire's orders will bring in and cost this turn, if nobody interferes.
#pragma once

#include "server/games/starfall/knowledge.hpp"

namespace redoubt::starfall {

struct Budget {
  Credits reserve = 0;
  Credits taxes = 0;
  Credits interest = 0;
  Credits commerce = 0;
  Credits upkeep = 0;
  Credits payments = 0;    ///< On loans taken.
  Credits funding = 0;     ///< What the planets' shares take,
  Credits returned = 0;    ///< and, apart from that, what full fields give back.
  Credits production = 0;  ///< With its overrun,
  Credits research = 0;    ///< and likewise.
  Credits overrun = 0;     ///< The part of those two that is overrun.
  Credits deals = 0;       ///< Asked in the offers that the draft accepts.
  Credits receipts = 0;    ///< Loans given, and rebates. They come too late to be spent this turn.

  Credits income() const { return taxes + interest + commerce; }
  Credits spending() const { return upkeep + payments + funding + production + research + deals; }
  Credits shortfall() const { return std::max<Credits>(spending() - income() - reserve, 0); }
  /// By how much the reserve will change.
  Credits balance() const { return income() + receipts - spending(); }
  bool operator==(const Budget&) const = default;
};

/// With no loans and no deals.
Budget budget_of(const Data& data, const Empire& empire);

/// The viewer's, with the draft's orders if the Knowledge is a sketch's.
Budget budget_of(const Data& data, const Knowledge& known);

/// What a legal command, other than kScrap or kChoose, makes of the viewer's `budget`. An order for
/// one star takes no longer in a large empire.
Budget budget_after(const Data& data, const Knowledge& known, Budget budget,
                    const Command& command);

}  // namespace redoubt::starfall
