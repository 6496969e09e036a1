// Checks each connection's hello, answers the requests that concern no one match, and passes the
// rest to the match's actor.
#pragma once

#include <memory>
#include <string>

#include "server/host/admin_context.hpp"
#include "server/host/alert_sender.hpp"
#include "server/host/client_frames.hpp"
#include "server/host/game_listing.hpp"
#include "server/host/match_lists.hpp"
#include "server/host/sharing.hpp"
#include "server/net/peer_rate_limit.hpp"

namespace redoubt {

class RequestRouter {
 public:
  RequestRouter(const HostedMatch::Dependencies& dependencies, MatchRegistry& matches,
                GameListing& listing, MatchLists& lists, Sharing& sharing,
                const AlertSender& alerts, const HostSettings& settings, Metrics& metrics)
      : connections_(dependencies.connections),
        scheduler_(dependencies.scheduler),
        budgets_(dependencies.budgets),
        matches_(matches),
        listing_(listing),
        lists_(lists),
        sharing_(sharing),
        alerts_(alerts),
        storage_(dependencies.storage),
        settings_(settings),
        metrics_(metrics),
        log_(dependencies.log) {}

  void accept(std::string_view path, const Peer& peer, const std::shared_ptr<WebSocket>& socket);

  /// Takes no more requests, so that saving can finish. Clients ask again on reconnecting.
  void close() { closed_ = true; }

  std::vector<ConnectionInfo> list_connections() const;

 private:
  struct Session {
    ConnectionId connection{};
    std::string code;
    Peer peer;
    Sponsor sponsor;
    bool sent_hello = false;
    bool is_logged = false;
    MatchActor* actor = nullptr;
    /// Its requests that concern no match. An answer may outlive the session.
    std::shared_ptr<int> unanswered = std::make_shared<int>();
  };

  /// Runs `work` for a connection that is still open, and charges its time to the address.
  template <class Work>
  void serve(ConnectionId connection, const Work& work);
  void receive(Session& session, std::string_view message, bool is_text);
  void parse_on_worker(const Session& session, std::string_view message, bool is_text);
  void dispatch(Session& session, const ParsedFrame& parsed);
  std::optional<Refusal> handle_hello(Session& session, const pb::ClientFrame& frame);
  void welcome(Session& session, std::uint32_t request);
  std::optional<Refusal> check_password(const Session& session, const std::string& given);
  void answer(Session& session, const ParsedFrame& parsed);
  void pass_to_match(const Session& session, const ParsedFrame& parsed);
  std::optional<Refusal> new_match_refusal(const Peer& peer);
  void create(const Session& session, const pb::ClientFrame& frame);
  void list_matches(const Session& session, const pb::ClientFrame& frame);
  void send_record(const Session& session, const pb::ClientFrame& frame);
  pb::ServerFrame share(const Session& session, const pb::Share& request);
  void disconnect_unshared_guests();
  /// Counts a request until the function returned has answered it.
  GameListing::Reply reply_later(const Session& session, std::uint32_t request);

  Connections& connections_;
  Scheduler& scheduler_;
  Budgets& budgets_;
  MatchRegistry& matches_;
  GameListing& listing_;
  MatchLists& lists_;
  Sharing& sharing_;
  const AlertSender& alerts_;
  Storage& storage_;
  const HostSettings& settings_;
  Metrics& metrics_;
  spdlog::logger& log_;
  PeerRateLimit guesses_{settings_.guesses_per_minute};
  PeerRateLimit new_matches_{settings_.matches_per_minute};
  std::map<ConnectionId, Session> sessions_;
  bool closed_ = false;
};

}  // namespace redoubt
