// The room's guests, and what it tells them unasked. room_requests.cpp answers their requests.
#include "server/match/room.hpp"

#include <algorithm>

#include "server/match/replies.hpp"

namespace redoubt {
namespace {

bool is_full_lobby(const Header& header) {
  return header.phase == Phase::kLobby && std::ranges::none_of(header.seats, &SeatRecord::is_open);
}

}  // namespace

Room::Room(RoomPorts& ports, std::shared_ptr<const Ruleset> ruleset, Header header,
           std::optional<MatchState> state, RoomLimits limits)
    : ports_(ports),
      limits_(limits),
      ledger_(ports, std::move(ruleset), std::move(header), std::move(state),
              [this](Change& change, bool is_start) { announce(change, is_start); }),
      bots_(ports, ledger_),
      steward_(ports, ledger_, limits.lobby_s, [this](Seat seat) { return is_present(seat); }),
      chat_(ports, ledger_) {}

void Room::enter(GuestId guest) { guests_.try_emplace(guest); }

void Room::leave(GuestId guest) {
  const auto gone = guests_.extract(guest);
  if (gone && is_player(gone.mapped().viewer) && !is_present(gone.mapped().viewer)) announce_info();
}

void Room::resume() {
  bots_.prompt();
  if (starting_ || !is_full_lobby(ledger_.header())) return;
  starting_ = true;
  ledger_.enqueue(
      [this] {
        // Someone may have left since this joined the line.
        if (!is_full_lobby(ledger_.header())) return Change{};
        Change change{ledger_.header(), set_up(ledger_.ruleset(), ledger_.header(), ports_.now())};
        change.header->phase = Phase::kRunning;
        return change;
      },
      [this](const auto&) { starting_ = false; });
}

void Room::tick() {
  resume();
  steward_.tick();
  const MatchState* state = ledger_.state();
  for (const auto& [id, guest] : guests_) {
    if (guest.viewer == kNobody) continue;
    // In the lobby the beacon has revision 0, and only shows that the line is alive.
    pb::ServerFrame frame = beacon_frame(state != nullptr ? state->feed(guest.viewer) : Feed{});
    frame.mutable_beacon()->set_waited_ms(static_cast<std::uint64_t>(steward_.waited()));
    ports_.send(id, frame);
  }
}

void Room::set_aside(const std::string& reason) {
  ledger_.enqueue([reason]() -> OrRefusal<Change> { throw DamagedSave(reason); },
                  [](const auto&) {});
}

pb::MatchInfo Room::info() const {
  pb::MatchInfo info = match_info(ledger_.ruleset(), ledger_.header(), ledger_.state());
  for (const auto& [id, guest] : guests_) {
    if (!is_player(guest.viewer)) continue;
    info.mutable_seats(static_cast<int>(index_of(guest.viewer)))->set_present(true);
  }
  steward_.describe(info);
  return info;
}

bool Room::is_idle() const {
  return guests_.empty() && unanswered_ == 0 && !ledger_.is_busy() && !bots_.are_thinking();
}

bool Room::is_present(Seat seat) const {
  return std::ranges::any_of(guests_, [&](const auto& each) { return each.second.viewer == seat; });
}

void Room::admit(Asker asker, Seat viewer) {
  const auto found = guests_.find(asker.guest);
  if (found == guests_.end()) return;
  Guest& guest = found->second;
  const bool arrives = is_player(viewer) && !is_present(viewer);
  guest.viewer = viewer;
  if (is_player(viewer)) guest.token_hash = ledger_.header().seats[viewer].token_hash;

  pb::ServerFrame frame;
  pb::Joined& joined = *frame.mutable_joined();
  if (is_player(viewer)) joined.set_seat(index_of(viewer));
  *joined.mutable_catalogue() = ledger_.ruleset().catalogue();
  *joined.mutable_match() = info();
  for (const ChatRecord& line : ports_.recent_chat(viewer)) to_wire(line, *joined.add_chat());
  reply(asker, std::move(frame));
  if (ledger_.state() != nullptr) send_snapshot({asker.guest, 0}, guest, {});
  if (arrives) announce_info(asker.guest);
}

void Room::announce(Change& change, bool is_start) {
  if (change.header) dismiss_the_unseated();
  if (change.step) announce_step(*change.step, is_start);
  if (change.header) announce_info();
  if (change.chat) {
    pb::ServerFrame frame;
    to_wire(*change.chat, *frame.mutable_chat());
    for (const auto& [id, guest] : guests_) {
      if (guest.viewer != kNobody && change.chat->audience.has(guest.viewer))
        ports_.send(id, frame);
    }
  }
  resume();
}

void Room::announce_step(const Advance& step, bool is_start) {
  const MatchState& state = *ledger_.state();
  for (auto& [id, guest] : guests_) {
    if (guest.viewer == kNobody) continue;
    if (is_start) {
      send_snapshot({id, 0}, guest, {});
    } else if (const auto* delta = step.deltas[state.feed_index(guest.viewer)]) {
      ports_.send(id, *delta);
    }
  }
  const auto is_another_person = [&](const Pending& pending) {
    return pending.seat != step.record.seat && ledger_.header().seats[pending.seat].bot.empty();
  };
  if (step.resolved && std::ranges::any_of(state.progress.pending, is_another_person))
    ports_.report(Incident::kTurn, "");
}

void Room::dismiss_the_unseated() {
  for (auto& [id, guest] : guests_) {
    if (!is_player(guest.viewer) ||
        guest.token_hash == ledger_.header().seats[guest.viewer].token_hash)
      continue;
    guest.viewer = kNobody;
    guest.paging.reset();
    ports_.dismiss(id, {"unseated", "Your token no longer holds this seat."});
  }
}

void Room::announce_info(std::optional<GuestId> except) {
  pb::ServerFrame frame;
  *frame.mutable_match() = info();
  for (const auto& [id, guest] : guests_) {
    if (guest.viewer != kNobody && id != except) ports_.send(id, frame);
  }
}

void Room::reply(Asker asker, pb::ServerFrame frame) {
  frame.set_request(asker.request);
  ports_.send(asker.guest, frame);
}

std::function<void(pb::ServerFrame)> Room::reply_later(Asker asker) {
  ++unanswered_;
  ++guests_.at(asker.guest).unanswered;
  return [this, asker](pb::ServerFrame frame) {
    --unanswered_;
    if (const auto guest = guests_.find(asker.guest); guest != guests_.end()) {
      --guest->second.unanswered;
      reply(asker, std::move(frame));
    }
  };
}

}  // namespace redoubt
