#include "server/match/steward.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "server/match/seat_changes.hpp"

namespace redoubt {
namespace {

constexpr std::int64_t kSecond = 1000;

Refusal no_such_seat() { return {"unknown_seat", "The match has no such seat."}; }

}  // namespace

std::int64_t Steward::waited() const {
  const MatchState* state = ledger_.state();
  if (state == nullptr || ledger_.header().phase != Phase::kRunning) return 0;
  const std::int64_t since = std::max(state->opened_at, ledger_.header().imported_at);
  return std::max<std::int64_t>(0, ports_.now() - since - ports_.downtime_since(since));
}

std::optional<std::int64_t> Steward::next_deadline() const {
  const Header& header = ledger_.header();
  if (header.phase == Phase::kLobby) {
    const std::int64_t since = std::max(header.created_at, header.imported_at);
    return since + ports_.downtime_since(since) + lobby_s_ * kSecond;
  }
  if (header.phase != Phase::kRunning || ledger_.state() == nullptr ||
      header.arrangement.clock_s == 0)
    return std::nullopt;
  return ports_.now() + header.arrangement.clock_s * kSecond - waited();
}

bool Steward::is_overdue() const {
  const auto deadline = next_deadline();
  return deadline && *deadline <= ports_.now();
}

void Steward::tick() {
  if (acting_ || !is_overdue()) return;
  acting_ = true;
  const auto acted = std::make_shared<bool>();
  ledger_.enqueue(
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

OrRefusal<Change> Steward::on_deadline() const {
  // An answer may have come while this waited in line.
  if (!is_overdue()) return Change{};
  const Moment moment{ledger_, ports_.now()};
  const Header& header = ledger_.header();
  if (header.phase == Phase::kLobby) return end_match(moment);
  for (const Seat seat : header.seats.ids()) {
    if (!ledger_.state()->waits_for(seat) || !header.seats[seat].bot.empty()) continue;
    return header.arrangement.clock_seats_bot ? hand_to_bot(moment, seat, ", who ran out of time")
                                              : time_out(moment, seat);
  }
  return Change{};
}

bool Steward::change_seat(Seat asker, const pb::ChangeSeat& request, Ledger::Conclude done) {
  using Asked = pb::ChangeSeat;
  const auto action = request.action();
  const bool is_own = action == Asked::RECLAIM || action == Asked::RESIGN;
  const auto seat = is_own ? asker : static_cast<Seat>(request.seat());
  auto refusal = paces_[index_of(asker)].take(ports_.now());
  if (!is_own && request.seat() >= ledger_.header().seats.size()) refusal = no_such_seat();
  if (action == Asked::UNSET || !Asked::Action_IsValid(action))
    refusal = {"unknown_request", "The server does not know that action."};
  if (refusal) {
    done(refusal);
    return false;
  }
  if (action == Asked::REOPEN) return consent(asker, seat, std::move(done));
  if (action == Asked::OBJECT) {
    done(std::nullopt);
    return consents_.erase(seat) > 0;
  }
  ledger_.enqueue(
      [this, action, asker, seat] {
        const Moment moment{ledger_, ports_.now()};
        if (action == Asked::RECLAIM) return reclaim(moment, seat);
        return action == Asked::RESIGN ? resign(moment, seat) : take_over(asker, seat);
      },
      std::move(done));
  return false;
}

OrRefusal<Change> Steward::take_over(Seat asker, Seat seat) const {
  const Moment moment{ledger_, ports_.now()};
  const Header& header = ledger_.header();
  if (asker == seat) return hand_to_bot(moment, seat, "");
  const std::int64_t left = header.arrangement.absence_s * kSecond - waited();
  if (header.phase == Phase::kRunning && header.seats[seat].bot.empty() &&
      (left > 0 || !ledger_.state()->waits_for(seat))) {
    return tl::unexpected(Refusal{
        "not_absent",
        fmt::format(
            "A seat can be handed to a bot only once it has kept the match waiting for {} s.",
            header.arrangement.absence_s)});
  }
  return hand_to_bot(moment, seat,
                     fmt::format(", at the request of {}", header.seats[asker].player));
}

bool Steward::consent(Seat asker, Seat seat, Ledger::Conclude done) {
  const Header& header = ledger_.header();
  const SeatRecord holder = header.seats[seat];
  const bool is_lobby = header.phase == Phase::kLobby;
  // Else the only player online could void a rival's token at will, and look at that seat's cards.
  if (!is_lobby && asker != seat && holder.bot.empty()) {
    done(Refusal{"not_absent", "Only a seat that a bot is playing can be reopened."});
    return false;
  }
  Consents& consents = consents_[seat];
  if (consents.holder != holder) consents = {{}, holder};
  consents.seats.set(index_of(asker));
  for (const Seat other : header.seats.ids()) {
    const bool must_agree = is_present_(other) && (!is_lobby || asker != seat);
    if (!must_agree || consents.seats[index_of(other)]) continue;
    done(std::nullopt);
    return true;
  }
  consents_.erase(seat);
  ledger_.enqueue(
      [this, seat, holder]() -> OrRefusal<Change> {
        if (ledger_.header().seats[seat] != holder)
          return tl::unexpected(Refusal{"seat_taken", "The seat has changed hands meanwhile."});
        return reopen({ledger_, ports_.now()}, seat);
      },
      std::move(done));
  return false;
}

void Steward::administer(const AdminOrder& order, Ledger::Conclude done) {
  ledger_.enqueue(
      [this, order]() -> OrRefusal<Change> {
        const Moment moment{ledger_, ports_.now()};
        if (order.kind == AdminOrder::kEnd) return end_match(moment);
        if (!ledger_.header().seats.has(order.seat)) return tl::unexpected(no_such_seat());
        return order.kind == AdminOrder::kKick ? reopen(moment, order.seat)
                                               : reissue(moment, order.seat, order.token_hash);
      },
      std::move(done));
}

void Steward::describe(pb::MatchInfo& info) const {
  info.set_waited_ms(static_cast<std::uint64_t>(waited()));
  for (const auto& [seat, consents] : consents_) {
    if (consents.holder != ledger_.header().seats[seat]) continue;
    for (std::uint32_t other = 0; other < kMaxSeats; ++other) {
      if (consents.seats[other])
        info.mutable_seats(static_cast<int>(index_of(seat)))->add_consents(other);
    }
  }
}

}  // namespace redoubt
