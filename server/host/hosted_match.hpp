// A MatchActor whose ports are the real sockets, store, clock and workers.
#pragma once

#include <list>

#include <spdlog/fwd.h>

#include "server/budget/budgets.hpp"
#include "server/host/connections.hpp"
#include "server/host/storage.hpp"
#include "server/host/uptime.hpp"
#include "server/match/match_actor.hpp"

namespace redoubt {

class HostedMatch final : private MatchPorts {
 public:
  struct Dependencies {
    EventLoop& loop;
    Connections& connections;
    Storage& storage;
    Scheduler& scheduler;
    Budgets& budgets;
    spdlog::logger& log;
    std::function<void(const MatchActor&, Incident)> on_incident;
    std::function<void(const MatchActor&, Seat)> push;
    bool plays = true;  ///< Whether matches are set up, and their bots run.
  };

  using Created = std::function<void(const OrRefusal<std::string>& code)>;

  /// What it needs from the MatchRegistry.
  struct RegistryPorts {
    Uptime& uptime;
    std::function<void(const std::shared_ptr<const Ruleset>&, Header, Created)> create;
  };

  HostedMatch(const Dependencies& dependencies, const RegistryPorts& registry,
              const std::shared_ptr<const Ruleset>& ruleset, Header header,
              std::optional<MatchState> state, MatchLimits limits);

  MatchActor& actor() { return actor_; }

  /// How long the actor has been idle, as far as calls to this have seen.
  Milliseconds idle_time();
  /// The account of the address that created it.
  const Account& owner() const { return *owner_; }
  MemoryCharge& memory() { return memory_; }

 private:
  void send(ConnectionId connection, const pb::ServerFrame& frame) override;
  void send_computed(ConnectionId connection, std::size_t commands, MakeFrame make) override;
  std::optional<Refusal> storage_refusal(const std::string& payer,
                                         std::size_t replaced_commands) override;
  bool may_play() override;
  void discard(std::shared_ptr<const void> value) override;
  void save(Commit commit, std::function<void(bool saved)> done) override;
  void run_bot(ConnectionId asker, bool is_long, std::function<void(Random&)> work,
               std::function<void()> done) override;
  void run_step(const std::string& payer, std::size_t commands, std::function<void()> work,
                std::function<void()> done) override;
  void read_history(ConnectionId asker, const HistoryQuery& query,
                    std::function<void(std::optional<pb::History>)> done) override;
  OrRefusal<std::optional<StepRecord>> find_submission(Seat seat, std::uint32_t decision,
                                                       const std::string& id) override;
  std::int64_t now() override { return wall_clock(); }
  std::int64_t uptime() override { return registry_.uptime.now(); }
  std::optional<Commands> kept_draft(Seat seat, std::uint32_t decision) override;
  StepReader stored_steps() override { return dependencies_.storage.reader().steps(code()); }
  void disconnect(ConnectionId connection, const Refusal& reason) override;
  std::vector<ChatRecord> recent_chat(Seat viewer) override;
  void create(Header header, Created done) override;
  void report(Incident incident, std::string_view detail) override;
  void push(Seat seat) override {
    if (dependencies_.push) dependencies_.push(actor_, seat);
  }

  void log_mismatch(std::string_view detail);
  /// Whether work on a list of that length costs less than the round trip to a worker.
  bool is_cheap(std::size_t commands) const;
  bool is_unattended() const;
  const AccountPtr& account_of(const std::string& payer);
  void note_step_cost(std::chrono::microseconds cpu);
  void start_search();
  const std::string& code() const { return actor_.pipeline().header().code; }

  const Dependencies& dependencies_;
  const RegistryPorts& registry_;
  std::shared_ptr<const Ruleset> ruleset_;
  AccountPtr owner_;
  MemoryCharge memory_;
  /// The work and the `done` of its bots' long searches. Only the first is with the scheduler, so
  /// that a match with eleven bots takes turns with a match that has one.
  std::list<std::pair<std::function<void()>, std::function<void()>>> searches_;
  MatchActor actor_;
  /// Of its slowest recent step. A match that was just loaded is assumed to be slow.
  std::chrono::microseconds step_cost_{300};
  int mismatches_logged_ = 0;
  SteadyTime last_busy_ = std::chrono::steady_clock::now();
};

}  // namespace redoubt
