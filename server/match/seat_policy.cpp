#include "server/match/seat_policy.hpp"

#include <fmt/core.h>

#include "common/protocol/refusal_codes.hpp"
#include "server/match/seat_changes.hpp"

namespace redoubt {
namespace {

Refusal no_such_seat() { return {refusal_code::kUnknownSeat, "The match has no such seat."}; }

}  // namespace

bool SeatPolicy::change_seat(Seat requester, const pb::ChangeSeat& request,
                             CommitPipeline::Done done) {
  using Asked = pb::ChangeSeat;
  const auto action = request.action();
  const bool is_own = action == Asked::RECLAIM || action == Asked::RESIGN;
  const auto seat = is_own ? requester : static_cast<Seat>(request.seat());
  auto refusal = rate_limit_.take(requester, ports_.now());
  if (!is_own && request.seat() >= pipeline_.header().seats.size()) refusal = no_such_seat();
  if (action == Asked::UNSET || !Asked::Action_IsValid(action))
    refusal = {refusal_code::kUnknownRequest, "The server does not know that action."};
  if (refusal) {
    done(refusal);
    return false;
  }
  if (action == Asked::REOPEN) return consent(requester, seat, std::move(done));
  if (action == Asked::OBJECT) {
    done(std::nullopt);
    return consents_.erase(seat) > 0;
  }
  pipeline_.enqueue(
      [this, action, requester, seat] {
        const ChangeContext context{pipeline_, ports_.now()};
        if (action == Asked::RECLAIM) return reclaim(context, seat);
        return action == Asked::RESIGN ? resign(context, seat) : take_over(requester, seat);
      },
      std::move(done));
  return false;
}

OrRefusal<Change> SeatPolicy::take_over(Seat requester, Seat seat) const {
  const ChangeContext context{pipeline_, ports_.now()};
  const Header& header = pipeline_.header();
  if (requester == seat) return hand_to_bot(context, seat, "");
  const std::int64_t left = header.arrangement.absence_s * TurnClock::kSecond - clock_.waited();
  if (header.phase == Phase::kRunning && header.seats[seat].bot.empty() &&
      (left > 0 || !pipeline_.state()->waits_for(seat))) {
    return tl::unexpected(Refusal{
        refusal_code::kNotAbsent,
        fmt::format(
            "A seat can be handed to a bot only once it has kept the match waiting for {} s.",
            header.arrangement.absence_s)});
  }
  return hand_to_bot(context, seat,
                     fmt::format(", at the request of {}", header.seats[requester].player));
}

bool SeatPolicy::consent(Seat requester, Seat seat, CommitPipeline::Done done) {
  const Header& header = pipeline_.header();
  const SeatRecord holder = header.seats[seat];
  const bool is_lobby = header.phase == Phase::kLobby;
  // Else the only player online could void a rival's token at will, and look at that seat's cards.
  if (!is_lobby && requester != seat && holder.bot.empty()) {
    done(Refusal{refusal_code::kNotAbsent, "Only a seat that a bot is playing can be reopened."});
    return false;
  }
  Consents& consents = consents_[seat];
  if (consents.holder != holder) consents = {{}, holder};
  consents.seats.set(index_of(requester));
  for (const Seat other : header.seats.ids()) {
    const bool must_agree = is_present_(other) && (!is_lobby || requester != seat);
    if (!must_agree || consents.seats[index_of(other)]) continue;
    done(std::nullopt);
    return true;
  }
  consents_.erase(seat);
  pipeline_.enqueue(
      [this, seat, holder]() -> OrRefusal<Change> {
        if (pipeline_.header().seats[seat] != holder)
          return tl::unexpected(
              Refusal{refusal_code::kSeatTaken, "The seat has changed hands meanwhile."});
        return reopen({pipeline_, ports_.now()}, seat);
      },
      std::move(done));
  return false;
}

void SeatPolicy::administer(const AdminAction& action, CommitPipeline::Done done) {
  pipeline_.enqueue(
      [this, action]() -> OrRefusal<Change> {
        const ChangeContext context{pipeline_, ports_.now()};
        if (action.kind == AdminAction::kEnd) return end_match(context);
        if (!pipeline_.header().seats.has(action.seat)) return tl::unexpected(no_such_seat());
        return action.kind == AdminAction::kKick ? reopen(context, action.seat)
                                                 : reissue(context, action.seat, action.token_hash);
      },
      std::move(done));
}

void SeatPolicy::describe(pb::MatchInfo& info) const {
  for (const auto& [seat, consents] : consents_) {
    if (consents.holder != pipeline_.header().seats[seat]) continue;
    for (std::uint32_t other = 0; other < kMaxSeats; ++other) {
      if (consents.seats[other])
        info.mutable_seats(static_cast<int>(index_of(seat)))->add_consents(other);
    }
  }
}

}  // namespace redoubt
