// One match and the guests connected to it: frames in, effects out through its ports.
#pragma once

#include <map>
#include <optional>

#include "server/match/chat.hpp"
#include "server/match/ledger.hpp"
#include "server/match/seat_bots.hpp"
#include "server/match/steward.hpp"

namespace redoubt {

struct RoomLimits {
  std::size_t commands_in_a_list = 2000;
  std::int64_t lobby_s = std::int64_t{3} * 86'400;  ///< How long a lobby may wait to fill.
  std::uint32_t absence_s = 600;                    ///< Unless the match's creator chooses.
};

class Room {
 public:
  Room(RoomPorts& ports, std::shared_ptr<const Ruleset> ruleset, Header header,
       std::optional<MatchState> state, RoomLimits limits = {});
  Room(const Room&) = delete;
  Room& operator=(const Room&) = delete;

  /// A guest hears nothing until it joins or watches.
  void enter(GuestId guest);
  void leave(GuestId guest);
  void receive(GuestId guest, const pb::ClientFrame& frame);

  /// Starts the match if every seat is filled, and prompts the bots. Call it once after loading.
  void resume();

  /// Sends the beacons, and retries what a failed save interrupted.
  void tick();

  /// For a match found damaged on loading.
  void set_aside(const std::string& reason);

  void administer(const AdminOrder& order, Ledger::Conclude done) {
    steward_.administer(order, std::move(done));
  }

  /// When the room next has something to do by itself, in Unix milliseconds.
  std::optional<std::int64_t> next_deadline() const { return steward_.next_deadline(); }

  pb::MatchInfo info() const;
  Seat viewer_of(GuestId guest) const { return guests_.at(guest).viewer; }
  const Ledger& ledger() const { return ledger_; }

  /// Whether the room may be dropped from memory: no guest, and no port yet to call back.
  bool is_idle() const;

 private:
  struct Guest {
    Seat viewer = kNobody;
    std::optional<Feed> paging;  ///< The snapshot that it is partway through.
    int unanswered = 0;
    std::optional<Digest> token_hash;
  };

  /// Whom to answer.
  struct Asker {
    GuestId guest;
    std::uint32_t request;
  };

  /// These answer for themselves, at once or later, unless they return a refusal.
  std::optional<Refusal> dispatch(Asker asker, Guest& guest, const pb::ClientFrame& frame);
  std::optional<Refusal> play(Asker asker, Seat seat, const pb::ClientFrame& frame);
  std::optional<Refusal> submit(Asker asker, Seat seat, const pb::Submit& request);
  std::optional<Refusal> suggest(Asker asker, Seat seat, const pb::Suggest& request);
  std::optional<Refusal> read_history(Asker asker, Seat viewer, const pb::GetHistory& request);
  std::optional<Refusal> converse(Asker asker, Seat seat, const pb::ClientFrame& frame);
  std::optional<Refusal> rematch(Asker asker, const pb::Rematch& request);
  void join(Asker asker, const pb::Join& request);
  void add_bot(Asker asker, const pb::SeatBot& request);
  void send_snapshot(Asker asker, Guest& guest, const pb::GetSnapshot& request);

  void admit(Asker asker, Seat viewer);
  void announce(Change& change, bool is_start);
  void announce_step(const Advance& step, bool is_start);
  void dismiss_the_unseated();
  void announce_info(std::optional<GuestId> except = std::nullopt);
  bool is_present(Seat seat) const;
  std::optional<Refusal> list_refusal(std::size_t length) const;

  void reply(Asker asker, pb::ServerFrame frame);
  /// Counts a request that will be answered later, by the function returned.
  std::function<void(pb::ServerFrame)> reply_later(Asker asker);

  RoomPorts& ports_;
  RoomLimits limits_;
  Ledger ledger_;
  SeatBots bots_;
  Steward steward_;
  Chat chat_;
  std::map<GuestId, Guest> guests_;
  int unanswered_ = 0;
  bool starting_ = false;
};

}  // namespace redoubt
