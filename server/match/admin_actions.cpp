#include "server/match/admin_actions.hpp"

#include <fmt/format.h>

#include "common/protocol/refusal_codes.hpp"
#include "server/match/repairs.hpp"
#include "server/match/replies.hpp"
#include "server/match/seating.hpp"

namespace redoubt {
namespace {

/// Everyone behind a proxy that is not trusted has this address, as has the host.
bool is_servers_own(const std::string& address) {
  return address == "127.0.0.1" || address == "::/64";
}

OrRefusal<Change> kick(const ChangeContext& context, Seat seat,
                       std::vector<std::string> addresses) {
  const SeatRecord& holder = context.pipeline.header().seats[seat];
  OrRefusal<Change> change = reopen(context, seat);
  if (!change || !change->header || !holder.token_hash) return change;
  std::set<Digest> hashes(holder.key_hashes.begin(), holder.key_hashes.end());
  hashes.insert(*holder.token_hash);
  addresses.push_back(holder.address);
  for (const std::string& address : addresses) {
    if (!address.empty() && !is_servers_own(address)) hashes.insert(sha256(address));
  }
  std::vector<Digest>& kicked = change->header->kicked;
  hashes.insert(kicked.begin(), kicked.end());
  kicked.assign(hashes.begin(), hashes.end());
  return change;
}

Change lift_kicks(Header header) {
  header.kicked.clear();
  return {std::move(header)};
}

OrRefusal<Change> set_muted(const ChangeContext& context, Seat seat, bool is_muted) {
  Header header = context.pipeline.header();
  if (!header.seats[seat].token_hash)
    return decline(refusal_code::kNoToken, "No person holds that seat.");
  if (std::exchange(header.seats[seat].muted, is_muted) == is_muted) return Change{};
  std::string notice = fmt::format("The host {} {}.", is_muted ? "muted" : "unmuted",
                                   seat_title(context.pipeline, header, seat));
  return Change{std::move(header), {}, ChatRecord{.at = context.now, .text = std::move(notice)}};
}

/// The seat's token goes on working.
Change erase_person(Header header, const std::string& name) {
  for (SeatRecord& seat : header.seats) {
    if (seat.player != name) continue;
    if (header.creator_address == seat.address) header.creator_address.clear();
    seat.player = kErasedName;
    seat.address.clear();
    seat.key_hashes.clear();
    seat.alerts = {};
  }
  return {.header = std::move(header), .chat_edit = ChatEdit{.name = name}};
}

OrRefusal<Change> change_for(const ChangeContext& context, MatchPorts& ports,
                             const AdminAction& action, std::vector<std::string> addresses) {
  switch (action.kind) {
    case AdminAction::kKick:
      return kick(context, action.seat, std::move(addresses));
    case AdminAction::kReissue:
      return reissue(context, action.seat, action.token_hash);
    case AdminAction::kEnd:
      return end_match(context);
    case AdminAction::kUnkick:
      return lift_kicks(context.pipeline.header());
    case AdminAction::kMute:
    case AdminAction::kUnmute:
      return set_muted(context, action.seat, action.kind == AdminAction::kMute);
    case AdminAction::kRemoveLine:
      return Change{.chat_edit = ChatEdit{action.number}};
    case AdminAction::kErase:
      return erase_person(context.pipeline.header(), action.name);
    case AdminAction::kRewind:
      return rewind_match(context.pipeline, ports, action.number);
    case AdminAction::kRevive:
      break;
  }
  return revive_match(context.pipeline, ports);
}

}  // namespace

OrRefusal<Change> admin_change(const CommitPipeline& pipeline, MatchPorts& ports,
                               const AdminAction& action, std::vector<std::string> addresses) {
  if (action.has_seat() && !pipeline.header().seats.has(action.seat))
    return tl::unexpected(no_such_seat());
  return change_for({pipeline, ports.now()}, ports, action, std::move(addresses))
      .map([&](Change change) {
        change.is_admins = true;
        return action.is_dry_run ? Change{} : std::move(change);
      });
}

}  // namespace redoubt
