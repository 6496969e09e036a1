// A Room with its ports wired to the real sockets, store, clock and bot threads.
#pragma once

#include <spdlog/fwd.h>

#include "server/host/lines.hpp"
#include "server/host/storage.hpp"
#include "server/match/room.hpp"

namespace redoubt {

/// Unix milliseconds.
std::int64_t wall_clock();

class HostedRoom final : private RoomPorts {
 public:
  struct Wiring {
    EventLoop& loop;
    const Lines& lines;
    Storage& storage;
    Workers& bots;
    spdlog::logger& log;
  };

  HostedRoom(const Wiring& wiring, const std::shared_ptr<const Ruleset>& ruleset, Header header,
             std::optional<MatchState> state, RoomLimits limits);

  Room& room() { return room_; }

  /// How long the room has been idle, as far as calls to this have seen.
  Milliseconds idle_time();

 private:
  void send(GuestId guest, const pb::ServerFrame& frame) override;
  void save(Commit commit, std::function<void(bool saved)> done) override;
  void think(std::function<void(Random&)> work, std::function<void()> done) override;
  void read_history(const HistoryQuery& query,
                    std::function<void(std::optional<pb::History>)> done) override;
  std::optional<StepRecord> find_submission(Seat seat, std::uint32_t decision,
                                            const std::string& id) override;
  std::int64_t now() override { return wall_clock(); }
  void report(Incident incident, std::string_view detail) override;

  const std::string& code() const { return room_.ledger().header().code; }

  const Wiring& wiring_;
  std::shared_ptr<const Ruleset> ruleset_;
  Room room_;
  SteadyTime last_busy_ = std::chrono::steady_clock::now();
};

}  // namespace redoubt
