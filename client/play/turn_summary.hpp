// Stretches of the log in a few words: what has happened since a seat's previous turn began, and
// what one fight cost.
#pragma once

#include <span>

#include "client/link/event_log.hpp"
#include "common/view/view.hpp"

namespace redoubt {

/// It covers the events between the last two headings that name the seat's side, so it has no rows
/// in a game whose headings name none. The losses come first, then places with a named feature,
/// then other fights, then the places that were taken with no fight.
std::vector<Panel::Row> summarise_turn(const pb::Catalogue& catalogue, const pb::Board& board,
                                       const Lexicon& lexicon, std::span<const EventLog::Entry> log,
                                       Seat seat);

/// The first entry, which opens a fight, and those after it that belong to that fight.
std::span<const EventLog::Entry> fight_at_start(const pb::Catalogue& catalogue,
                                                std::span<const EventLog::Entry> log);

/// Each side's, the seat's own first. Empty if there are none.
std::string summarise_losses(const pb::Catalogue& catalogue, const pb::Board& board,
                             const Lexicon& lexicon, std::span<const EventLog::Entry> log,
                             Seat seat);

}  // namespace redoubt
