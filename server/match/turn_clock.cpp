#include "server/match/turn_clock.hpp"

#include <algorithm>

#include "server/match/seat_changes.hpp"

namespace redoubt {

std::int64_t TurnClock::waited() const {
  const MatchState* state = pipeline_.state();
  if (state == nullptr || pipeline_.header().phase != Phase::kRunning) return 0;
  return ports_.uptime() - std::max(state->turn_began, pipeline_.header().clock_from);
}

std::optional<std::int64_t> TurnClock::next_deadline() const {
  const Header& header = pipeline_.header();
  if (header.phase == Phase::kLobby) return header.clock_from + lobby_s_ * kSecond;
  if (header.phase != Phase::kRunning || pipeline_.state() == nullptr ||
      header.arrangement.clock_s == 0)
    return std::nullopt;
  return std::max(pipeline_.state()->turn_began, header.clock_from) +
         header.arrangement.clock_s * kSecond;
}

bool TurnClock::is_overdue() const {
  const auto deadline = next_deadline();
  return deadline && *deadline <= ports_.uptime();
}

void TurnClock::tick() {
  if (acting_ || !is_overdue()) return;
  acting_ = true;
  const auto acted = std::make_shared<bool>();
  pipeline_.enqueue(
      [this, acted] {
        auto change = on_deadline();
        *acted = change && (change->header || change->work.run);
        return change;
      },
      [this, acted](const std::optional<Refusal>& refusal) {
        acting_ = false;
        // In a simultaneous game more seats may be late.
        if (*acted && !refusal) tick();
      });
}

OrRefusal<Change> TurnClock::on_deadline() const {
  // An answer may have come while this was queued.
  if (!is_overdue()) return Change{};
  const ChangeContext context{pipeline_, ports_.now()};
  const Header& header = pipeline_.header();
  if (header.phase == Phase::kLobby) return end_match(context);
  for (const Seat seat : header.seats.ids()) {
    if (!pipeline_.state()->waits_for(seat) || !header.seats[seat].bot.empty()) continue;
    auto draft = ports_.kept_draft(seat, pipeline_.state()->open_decision(seat));
    // An upgrade may have changed the rules since it was kept.
    if (draft && pipeline_.state()->position->outlook(seat)->validate(*draft)) draft.reset();
    if (!draft && header.arrangement.clock_seats_bot)
      return hand_to_bot(context, seat, ", who ran out of time");
    return time_out(context, seat, std::move(draft));
  }
  return Change{};
}

}  // namespace redoubt
