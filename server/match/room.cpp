// The room's guests, and what it tells them unasked. room_requests.cpp answers their requests.
#include "server/match/room.hpp"

#include <algorithm>

#include "server/match/replies.hpp"

namespace redoubt {

Room::Room(RoomPorts& ports, std::shared_ptr<const Ruleset> ruleset, Header header,
           std::optional<MatchState> state, RoomLimits limits)
    : ports_(ports),
      limits_(limits),
      ledger_(ports, std::move(ruleset), std::move(header), std::move(state),
              [this](Change& change, bool is_start) { announce(change, is_start); }),
      bots_(ports, ledger_) {}

void Room::enter(GuestId guest) { guests_.try_emplace(guest); }

void Room::leave(GuestId guest) {
  const auto gone = guests_.extract(guest);
  if (gone && is_player(gone.mapped().viewer) && !is_present(gone.mapped().viewer)) announce_info();
}

void Room::resume() {
  bots_.prompt();
  const Header& header = ledger_.header();
  if (starting_ || header.phase != Phase::kLobby ||
      std::ranges::any_of(header.seats, &SeatRecord::is_open)) {
    return;
  }
  starting_ = true;
  ledger_.enqueue(
      [this] {
        Change change{ledger_.header(), set_up(ledger_.ruleset(), ledger_.header(), ports_.now())};
        change.header->phase = Phase::kRunning;
        return change;
      },
      [this](const auto&) { starting_ = false; });
}

void Room::tick() {
  resume();
  const MatchState* state = ledger_.state();
  for (const auto& [id, guest] : guests_) {
    if (guest.viewer == kNobody) continue;
    // In the lobby the beacon has revision 0, and only shows that the line is alive.
    ports_.send(id, beacon_frame(state != nullptr ? state->feed(guest.viewer) : Feed{}));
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

  pb::ServerFrame frame;
  pb::Joined& joined = *frame.mutable_joined();
  if (is_player(viewer)) joined.set_seat(index_of(viewer));
  *joined.mutable_catalogue() = ledger_.ruleset().catalogue();
  *joined.mutable_match() = info();
  reply(asker, std::move(frame));
  if (ledger_.state() != nullptr) send_snapshot({asker.guest, 0}, guest, {});
  if (arrives) announce_info(asker.guest);
}

void Room::announce(Change& change, bool is_start) {
  for (auto& [id, guest] : guests_) {
    if (!change.step || guest.viewer == kNobody) continue;
    if (is_start) {
      send_snapshot({id, 0}, guest, {});
    } else if (const auto& delta = change.step->deltas[ledger_.state()->feed_index(guest.viewer)]) {
      ports_.send(id, *delta);
    }
  }
  if (change.header) announce_info();
  resume();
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
