#include "server/match/seat_policy.hpp"

#include <fmt/core.h>

#include "common/protocol/refusal_codes.hpp"
#include "server/match/replies.hpp"
#include "server/match/seat_changes.hpp"

namespace redoubt {
namespace {

OrRefusal<Change> set_ignored(Header header, Seat requester, Seat seat, bool is_ignored) {
  const std::uint32_t bit = 1U << index_of(seat);
  std::uint32_t& ignored = header.seats[requester].ignored;
  if (requester == seat || ((ignored & bit) != 0) == is_ignored) return Change{};
  ignored ^= bit;
  return Change{std::move(header)};
}

using SeatSet = std::bitset<kMaxSeats>;

/// Those whom a reopening concerns: the people who hold a seat and have not resigned.
SeatSet people_in(const Header& header) {
  SeatSet people;
  for (const Seat seat : header.seats.ids())
    people[index_of(seat)] = header.seats[seat].token_hash && !header.seats[seat].resigned;
  return people;
}

SeatSet teammates_of(const Ruleset& ruleset, Seat seat) {
  const auto& sides = ruleset.catalogue().sides();
  SeatSet team;
  for (int other = 0; other < sides.size(); ++other)
    team[other] = sides[other].team() == sides[static_cast<int>(index_of(seat))].team();
  return team.reset(index_of(seat));
}

/// A newcomer reads all that the seat and its allies know, so everyone must agree, connected or
/// not. Only a teammate can speak for a holder who is absent.
SeatSet missing_consents(const CommitPipeline& pipeline, Seat seat, bool is_connected,
                         SeatSet given) {
  const Header& header = pipeline.header();
  const bool is_lobby = header.phase == Phase::kLobby;
  if (is_lobby && given[index_of(seat)]) return {};
  const SeatSet people = people_in(header);
  const bool is_absent = !is_connected && (is_lobby || !header.seats[seat].bot.empty());
  if (is_absent && (given & people & teammates_of(pipeline.ruleset(), seat)).any())
    given.set(index_of(seat));
  return people & ~given;
}

}  // namespace

bool SeatPolicy::change_seat(Seat requester, const pb::ChangeSeat& request,
                             CommitPipeline::Done done) {
  using Asked = pb::ChangeSeat;
  const auto action = request.action();
  const bool is_own = action == Asked::RECLAIM || action == Asked::RESIGN;
  const auto seat = is_own ? requester : static_cast<Seat>(request.seat());
  auto refusal = count_request(requester);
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
        if (action == Asked::MUTE || action == Asked::UNMUTE)
          return set_ignored(pipeline_.header(), requester, seat, action == Asked::MUTE);
        return action == Asked::RESIGN ? resign(context, seat) : take_over(requester, seat);
      },
      std::move(done));
  return false;
}

OrRefusal<Change> SeatPolicy::take_over(Seat requester, Seat seat) const {
  const ChangeContext context{pipeline_, ports_.now()};
  const Header& header = pipeline_.header();
  if (requester == seat) return hand_to_bot(context, seat, "");
  // Nobody is absent while their clock has time left.
  const Arrangement& arrangement = header.arrangement;
  const std::uint32_t limit_s =
      arrangement.clock_s != 0 ? arrangement.clock_s : arrangement.absence_s;
  if (header.phase == Phase::kRunning && header.seats[seat].bot.empty() &&
      (clock_.waited() < limit_s * TurnClock::kSecond || !pipeline_.state()->waits_for(seat))) {
    return decline(
        refusal_code::kNotAbsent,
        fmt::format(
            "A seat can be handed to a bot only once it has kept the match waiting for {} s.",
            limit_s));
  }
  return hand_to_bot(context, seat,
                     fmt::format(", at the request of {}", header.seats[requester].player));
}

bool SeatPolicy::consent(Seat requester, Seat seat, CommitPipeline::Done done) {
  const SeatRecord holder = pipeline_.header().seats[seat];
  const auto earlier = consents_.find(seat);
  SeatSet given = earlier != consents_.end() && earlier->second.holder == holder
                      ? earlier->second.seats
                      : SeatSet();
  given.set(index_of(requester));
  const SeatSet missing = missing_consents(pipeline_, seat, is_present_(seat), given);
  if (missing[index_of(seat)]) {
    done(Refusal{refusal_code::kNotAbsent,
                 "Only its holder can offer this seat to someone new, or a teammate once the "
                 "holder is absent."});
    return false;
  }
  if (missing.any()) {
    consents_[seat] = {given, holder};
    done(std::nullopt);
    return true;
  }
  consents_.erase(seat);
  pipeline_.enqueue(
      [this, seat, holder, given]() -> OrRefusal<Change> {
        // Someone may have joined or come back while this was queued.
        if (pipeline_.header().seats[seat] != holder ||
            missing_consents(pipeline_, seat, is_present_(seat), given).any())
          return decline(refusal_code::kSeatTaken, "The players have changed meanwhile.");
        // Whoever takes the seat has agreed to nothing.
        for (auto& [other, consents] : consents_) consents.seats.reset(index_of(seat));
        return reopen({pipeline_, ports_.now()}, seat);
      },
      std::move(done));
  return false;
}

void SeatPolicy::administer(const AdminAction& action, std::vector<std::string> addresses,
                            CommitPipeline::Done done) {
  pipeline_.enqueue(
      [this, action, addresses = std::move(addresses)] {
        auto change = admin_change(pipeline_, ports_, action, addresses);
        if (change && (action.kind == AdminAction::kKick || action.kind == AdminAction::kReissue)) {
          for (auto& [other, consents] : consents_) consents.seats.reset(index_of(action.seat));
        }
        return change;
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
