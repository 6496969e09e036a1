// A match's tables, as one viewer saw them at one step.
#pragma once

#include "server/admin/report.hpp"
#include "server/admin/stored_match.hpp"

namespace redoubt {

/// Who sits there is as of now; whose decision it is, as of the status.
Rows seat_rows(const StoredMatch& match, const Status& status);

Rows place_rows(const Ruleset& ruleset, const View& view);
Rows tray_rows(const Ruleset& ruleset, const View& view);

/// The counters and the panels.
Rows fact_rows(const Ruleset& ruleset, const View& view);

Rows history_rows(const StoredMatch& match, Seat viewer, std::uint32_t last_step);

/// What was said up to that moment, in Unix milliseconds.
Rows chat_rows(std::span<const ChatRecord> chat, const Lexicon& lexicon, std::int64_t until);

}  // namespace redoubt
