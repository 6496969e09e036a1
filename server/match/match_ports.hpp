// All that a MatchActor needs from outside. The server backs it with sockets, SQLite and threads,
// and the simulation with a seeded fake for each. Unless it says so, no port calls back before
// it has returned.
#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "proto/protocol.pb.h"
#include "server/match/history.hpp"
#include "server/match/records.hpp"

namespace redoubt {

/// One connection. Never reused.
enum class ConnectionId : std::uint64_t {};
inline constexpr ConnectionId kNoConnection{};

using SharedFrame = std::shared_ptr<const pb::ServerFrame>;
/// Any thread may call it.
using MakeFrame = std::function<SharedFrame()>;

enum class Incident : std::uint8_t {
  kHashMismatch,  ///< A client's View differs at an equal revision, which only a bug can cause.
  kBotFault,
  kSetAside,
  kFinished,
  kTurn,      ///< The match has begun to wait for another person.
  kClockLow,  ///< A quarter of the turn's time is left.
};

class MatchPorts {
 public:
  virtual ~MatchPorts() = default;

  /// Does nothing if the connection has closed.
  virtual void send(ConnectionId connection, const pb::ServerFrame& frame) = 0;

  /// The same for a frame that may be slow to make, from a list of that many commands. It keeps its
  /// place among the connection's frames.
  virtual void send_computed(ConnectionId connection, std::size_t commands, MakeFrame make) = 0;
  /// Sends the refusal, and closes the connection.
  virtual void disconnect(ConnectionId connection, const Refusal& reason) = 0;

  /// Why that address may store nothing now, if it may not. Empty stands for the creator's.
  virtual std::optional<Refusal> storage_refusal(const std::string& payer,
                                                 std::size_t replaced_commands) = 0;
  /// Whether the match may be set up, and its bots started. Ask again at the next tick.
  virtual bool may_play() = 0;
  /// Drops the reference, perhaps on another thread.
  virtual void discard(std::shared_ptr<const void> value) = 0;
  /// `done` is told whether the commit is on disk.
  virtual void save(Commit commit, std::function<void(bool saved)> done) = 0;

  /// Runs `work` on any thread, with randomness that no player can foresee, then `done` on the
  /// actor's own. Quick work never waits behind long work. `work` is skipped if the
  /// connection that asked has closed.
  virtual void run_bot(ConnectionId asker, bool is_long, std::function<void(Random&)> work,
                       std::function<void()> done) = 0;

  /// The same for a step's rules, which never wait behind a bot. If they are quick, both may run
  /// before this returns.
  virtual void run_step(const std::string& payer, std::size_t commands, std::function<void()> work,
                        std::function<void()> done) = 0;

  /// `done` gets nothing if the steps cannot be read.
  virtual void read_history(ConnectionId asker, const HistoryQuery& query,
                            std::function<void(std::optional<pb::History>)> done) = 0;

  /// For the work of `run_step`.
  /// It refuses, and never throws, if the disk cannot be read: that is no fault of the match.
  virtual OrRefusal<std::optional<StepRecord>> find_submission(Seat seat, std::uint32_t decision,
                                                               const std::string& id) = 0;

  /// The list that the seat last kept for that decision. It gives nothing, and never throws, if the
  /// disk cannot be read.
  virtual std::optional<Commands> kept_draft(Seat seat, std::uint32_t decision) = 0;
  /// For an admin's repairs. It reads on the actor's thread.
  virtual StepReader stored_steps() = 0;

  /// Unix milliseconds, for records only: it may jump either way.
  virtual std::int64_t now() = 0;
  /// The milliseconds for which the server has been able to take turns, over all its runs. Every
  /// clock and limit counts in these.
  virtual std::int64_t uptime() = 0;

  /// The latest lines that the viewer may read, oldest first.
  virtual std::vector<ChatRecord> recent_chat(Seat viewer) = 0;

  /// Stores a new match on this one's ruleset. It may call back at once.
  virtual void create(Header header,
                      std::function<void(const OrRefusal<std::string>& code)> done) = 0;

  virtual void report(Incident incident, std::string_view detail) = 0;
  /// Tells the seat's subscribed browsers that the match waits for it.
  virtual void push(Seat seat) = 0;
};

}  // namespace redoubt
