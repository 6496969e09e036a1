// A MatchActor's ports with no socket, disk, clock or thread: a test decides when each thing
// happens.
#pragma once

#include <deque>
#include <functional>
#include <map>
#include <memory>

#include "server/match/match_actor.hpp"

namespace redoubt {

/// The fixed token of a seat. The creator's is that of seat 0.
std::string token_of(Seat seat);

/// A lobby with a fixed code and seed, and every seat open.
Header open_header(const Ruleset& ruleset, std::uint64_t seed = 1);

/// The same, running, with a person in every seat.
Header full_header(const Ruleset& ruleset, std::uint64_t seed = 1);

pb::ClientFrame join_frame(Seat seat);
pb::ClientFrame submit_frame(std::uint32_t decision, const std::string& id, Draft commands);
pb::ClientFrame preview_request(std::uint32_t decision, Draft draft, Selection selection = {});

struct FakeDisk {
  Header header;
  std::vector<StepRecord> steps;
  std::vector<ChatRecord> chat;
  std::map<Seat, KeptDraft> drafts;

  void write(const Commit& commit);
  StepReader reader() const;
};

class FakeWorld final : public MatchPorts {
 public:
  struct PendingSave {
    Commit commit;
    std::function<void(bool)> done;
  };

  /// Starts from `state` if one is given, though the disk then lacks its past.
  FakeWorld(std::shared_ptr<const Ruleset> rules, Header header,
            std::optional<MatchState> state = {});

  MatchActor& actor() { return *actor_; }
  const MatchState& state() const { return *actor_->pipeline().state(); }

  /// Loses all that is not on the disk, and loads the match from there.
  void crash();

  /// Finishes every save and job, and those that they lead to.
  void settle();
  void finish_save(bool works);
  void run_job();

  ConnectionId connect(std::string address = "");
  /// Connects, joins or watches, settles, and empties the inbox.
  ConnectionId seat(Seat viewer);
  /// Settles, and takes the reply out of the inbox.
  pb::ServerFrame ask(ConnectionId connection, pb::ClientFrame frame);

  std::shared_ptr<const Ruleset> ruleset;
  FakeDisk disk;
  std::map<ConnectionId, std::deque<pb::ServerFrame>> inbox;
  std::deque<PendingSave> saves;
  std::deque<std::function<void()>> jobs;
  std::vector<Incident> incidents;  ///< But for turns, which are counted.
  int turns_announced = 0;
  std::vector<Seat> pushed;
  std::vector<Header> created;
  bool steps_run_later = false;  ///< Whether the rules of a step run as a job.
  std::int64_t clock = 0;        ///< The uptime.
  std::int64_t wall_offset = 0;  ///< How far the wall clock is from that.
  std::function<void(ConnectionId, const pb::ServerFrame&)> on_send;

 private:
  void send(ConnectionId connection, const pb::ServerFrame& frame) override;
  void send_computed(ConnectionId connection, std::size_t /*commands*/, MakeFrame make) override {
    send(connection, *make());
  }
  std::optional<Refusal> storage_refusal(const std::string& /*payer*/,
                                         std::size_t /*replaced_commands*/) override {
    return std::nullopt;
  }
  bool may_play() override { return true; }
  void discard(std::shared_ptr<const void> /*value*/) override {}
  void save(Commit commit, std::function<void(bool)> done) override;
  void run_bot(ConnectionId asker, bool is_long, std::function<void(Random&)> work,
               std::function<void()> done) override;
  void run_step(const std::string& payer, std::size_t commands, std::function<void()> work,
                std::function<void()> done) override;
  void read_history(ConnectionId asker, const HistoryQuery& query,
                    std::function<void(std::optional<pb::History>)> done) override;
  OrRefusal<std::optional<StepRecord>> find_submission(Seat seat, std::uint32_t decision,
                                                       const std::string& id) override;
  std::optional<Commands> kept_draft(Seat seat, std::uint32_t decision) override;
  StepReader stored_steps() override { return disk.reader(); }
  std::int64_t now() override { return clock + wall_offset; }
  std::int64_t uptime() override { return clock; }
  void disconnect(ConnectionId connection, const Refusal& reason) override;
  std::vector<ChatRecord> recent_chat(Seat viewer) override;
  void create(Header header, std::function<void(const OrRefusal<std::string>&)> done) override;
  void report(Incident incident, std::string_view detail) override;
  void push(Seat seat) override { pushed.push_back(seat); }

  std::unique_ptr<MatchActor> actor_;
  Random bot_random_{7};
  std::uint64_t connections_ = 0;
};

}  // namespace redoubt
