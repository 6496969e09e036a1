// One match and its connections: frames in, effects out through its ports.
#pragma once

#include <map>
#include <optional>

#include "server/match/chat.hpp"
#include "server/match/commit_pipeline.hpp"
#include "server/match/seat_bots.hpp"
#include "server/match/seat_policy.hpp"
#include "server/match/spectators.hpp"
#include "server/match/turn_alerts.hpp"

namespace redoubt {

struct MatchLimits {
  std::size_t commands_in_a_list = 2000;
  std::int64_t lobby_s = std::int64_t{3} * 86'400;  ///< How long a lobby may wait to fill.
  std::uint32_t absence_s = 600;                    ///< Unless the match's creator chooses.
};

bool is_full_lobby(const Header& header);

class MatchActor {
 public:
  MatchActor(MatchPorts& ports, std::shared_ptr<const Ruleset> ruleset, Header header,
             std::optional<MatchState> state, MatchLimits limits = {});
  MatchActor(const MatchActor&) = delete;
  MatchActor& operator=(const MatchActor&) = delete;

  /// A connection is sent nothing until it joins or watches.
  void enter(ConnectionId connection, std::string address = "");
  void leave(ConnectionId connection);
  /// `charge` is kept for as long as any copy of the request is.
  void receive(ConnectionId connection, const pb::ClientFrame& frame,
               std::shared_ptr<const void> charge = {});

  /// Starts the match if every seat is filled, and starts the bots. Call it once after loading.
  void resume();

  /// Sends the beacons, and retries what a failed save interrupted.
  void tick();

  /// For a match found damaged on loading.
  void set_aside(const std::string& reason);

  void administer(const AdminAction& action, CommitPipeline::Done done);
  /// When the actor next has something to do by itself, in the server's uptime.
  std::optional<std::int64_t> next_deadline() const {
    const auto warning = alerts_.next_warning();
    return warning ? warning : clock_.next_deadline();
  }
  void drop_subscription(const std::string& endpoint) { alerts_.drop(endpoint); }

  pb::MatchInfo info() const;
  Seat viewer_of(ConnectionId connection) const { return connections_.at(connection).viewer; }
  const CommitPipeline& pipeline() const { return pipeline_; }

  /// Whether the actor may be dropped from memory: it has no connection, and no port yet to call
  /// back.
  bool is_idle() const;
  bool has_connections() const { return !connections_.empty(); }
  /// Whether it will not move until it is set up, or a bot plays.
  bool waits_for_server() const;

 private:
  struct ConnectionState {
    Seat viewer = kNobody;
    std::optional<Feed> paging;  ///< The snapshot that it is partway through.
    int unanswered = 0;
    std::optional<Digest> token_hash;
    std::string address;
    bool is_creators = false;
    bool is_ready = true;
  };

  /// Whom to answer.
  struct Requester {
    ConnectionId connection;
    std::uint32_t request;
    std::shared_ptr<const void> charge;
  };

  /// These answer for themselves, at once or later, unless they return a refusal.
  std::optional<Refusal> dispatch(const Requester& requester, ConnectionState& connection,
                                  const pb::ClientFrame& frame);
  std::optional<Refusal> play(const Requester& requester, Seat seat, const pb::ClientFrame& frame);
  std::optional<Refusal> submit(const Requester& requester, Seat seat, const pb::Submit& request);
  std::optional<Refusal> play_list(Answer answer, Change& change, pb::ServerFrame& repeated) const;
  std::optional<Refusal> preview(const Requester& requester, Seat seat, const pb::Preview& request);
  std::optional<Refusal> suggest(const Requester& requester, Seat seat, const pb::Suggest& request);
  std::optional<Refusal> keep_draft(const Requester& requester, Seat seat,
                                    const pb::KeepDraft& request);
  std::optional<Refusal> read_history(const Requester& requester, Seat viewer,
                                      const pb::GetHistory& request);
  std::optional<Refusal> handle_player_request(const Requester& requester, Seat seat,
                                               const pb::ClientFrame& frame);
  std::optional<Refusal> handle_spectator_request(const Requester& requester,
                                                  const pb::ClientFrame& frame);
  std::optional<Refusal> set_ready(const Requester& requester, Seat seat, bool is_ready);
  std::optional<Refusal> relay_signal(const Requester& requester, Seat seat,
                                      const pb::Signal& signal);
  std::optional<Refusal> rematch(const Requester& requester, const pb::Rematch& request);
  void join(const Requester& requester, const pb::Join& request);
  void add_bot(const Requester& requester, const pb::SeatBot& request);
  void send_snapshot(const Requester& requester, ConnectionState& connection,
                     const pb::GetSnapshot& request);

  void subscribe(const Requester& requester, Seat viewer);
  void announce(Change& change, bool is_start);
  void announce_step(const Advance& step);
  void announce_line(const Change& change);
  /// To the viewer's connections, or without one to all.
  void send_chat_log(std::optional<Seat> viewer = std::nullopt);
  void send_chat_log(ConnectionId id);
  void send_beacon(ConnectionId id, Seat viewer);
  /// So that a seat's other windows show the list that it has just sealed.
  void send_sealed_list(Seat seat, ConnectionId except);
  void disconnect_unseated();
  void announce_info(std::optional<ConnectionId> except = std::nullopt);
  bool is_present(Seat seat) const;
  bool is_creator_present() const;
  bool may_start() const;
  /// Their names, and how many there are with or without one.
  std::pair<std::vector<std::string>, std::uint32_t> audience() const;
  std::optional<Refusal> list_refusal(std::size_t length) const;

  void reply(const Requester& requester, pb::ServerFrame frame);
  /// Counts a request that will be answered later, by the function returned.
  std::function<void(pb::ServerFrame)> reply_later(const Requester& requester);

  MatchPorts& ports_;
  MatchLimits limits_;
  CommitPipeline pipeline_;
  SeatBots bots_;
  TurnClock clock_;
  SeatPolicy seat_policy_;
  Chat chat_;
  TurnAlerts alerts_{ports_, pipeline_, clock_};
  Spectators spectators_{ports_};
  std::pair<std::vector<std::string>, std::uint32_t> announced_audience_;
  std::map<ConnectionId, ConnectionState> connections_;
  int unanswered_ = 0;
  bool starting_ = false;
};

}  // namespace redoubt
