#include "server/match/turn_clock.hpp"

#include <algorithm>

#include "server/match/seat_changes.hpp"

namespace redoubt {

std::int64_t TurnClock::waited() const {
  const MatchState* state = pipeline_.state();
  if (state == nullptr || pipeline_.header().phase != Phase::kRunning) return 0;
  const std::int64_t since = std::max(state->opened_at, pipeline_.header().imported_at);
  return std::max<std::int64_t>(0, ports_.now() - since - ports_.downtime_since(since));
}

std::optional<std::int64_t> TurnClock::next_deadline() const {
  const Header& header = pipeline_.header();
  if (header.phase == Phase::kLobby) {
    const std::int64_t since = std::max(header.created_at, header.imported_at);
    return since + ports_.downtime_since(since) + lobby_s_ * kSecond;
  }
  if (header.phase != Phase::kRunning || pipeline_.state() == nullptr ||
      header.arrangement.clock_s == 0)
    return std::nullopt;
  return ports_.now() + header.arrangement.clock_s * kSecond - waited();
}

bool TurnClock::is_overdue() const {
  const auto deadline = next_deadline();
  return deadline && *deadline <= ports_.now();
}

void TurnClock::tick() {
  if (acting_ || !is_overdue()) return;
  acting_ = true;
  const auto acted = std::make_shared<bool>();
  pipeline_.enqueue(
      [this, acted] {
        auto change = on_deadline();
        *acted = change && (change->header || change->step || change->answer);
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
    return header.arrangement.clock_seats_bot ? hand_to_bot(context, seat, ", who ran out of time")
                                              : time_out(context, seat);
  }
  return Change{};
}

}  // namespace redoubt
