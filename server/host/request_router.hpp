// Checks each connection's hello, answers the requests that concern no one match, and passes the
// rest to the match's actor.
#pragma once

#include <memory>
#include <string>

#include "server/host/admin_context.hpp"
#include "server/host/game_listing.hpp"
#include "server/host/player_matches.hpp"
#include "server/host/sharing.hpp"
#include "server/net/peer_rate_limit.hpp"

namespace redoubt {

class RequestRouter {
 public:
  RequestRouter(Connections& connections, MatchRegistry& matches, GameListing& listing,
                PlayerMatches& player_matches, Sharing& sharing, Storage& storage,
                const HostSettings& settings, Metrics& metrics, spdlog::logger& log)
      : connections_(connections),
        matches_(matches),
        listing_(listing),
        player_matches_(player_matches),
        sharing_(sharing),
        storage_(storage),
        settings_(settings),
        metrics_(metrics),
        log_(log) {}

  void accept(std::string_view path, const Peer& peer, const std::shared_ptr<WebSocket>& socket);

  /// Takes no more requests, so that saving can finish. Clients ask again on reconnecting.
  void close() { closed_ = true; }

  std::vector<ConnectionInfo> list_connections() const;

 private:
  struct Session {
    ConnectionId connection{};
    std::string code;
    Peer peer;
    bool sent_hello = false;
    bool is_logged = false;
    MatchActor* actor = nullptr;
    /// Its requests that concern no match. An answer may outlive the session.
    std::shared_ptr<int> unanswered = std::make_shared<int>();
  };

  void receive(Session& session, std::string_view message, bool is_text);
  std::optional<Refusal> handle_hello(Session& session, const pb::ClientFrame& frame);
  std::optional<Refusal> check_password(const Session& session, const std::string& given);
  void answer(Session& session, const pb::ClientFrame& frame);
  std::optional<Refusal> new_match_refusal(const Session& session);
  void create(const Session& session, const pb::ClientFrame& frame);
  void list_matches(const Session& session, const pb::ClientFrame& frame);
  void send_record(const Session& session, const pb::ClientFrame& frame);
  pb::ServerFrame share(const Session& session, const pb::Share& request);
  void disconnect_unshared_guests();
  /// Counts a request until the function returned has answered it.
  GameListing::Reply reply_later(const Session& session, std::uint32_t request);

  Connections& connections_;
  MatchRegistry& matches_;
  GameListing& listing_;
  PlayerMatches& player_matches_;
  Sharing& sharing_;
  Storage& storage_;
  const HostSettings& settings_;
  Metrics& metrics_;
  spdlog::logger& log_;
  PeerRateLimit guesses_{settings_.guesses_per_minute};
  PeerRateLimit new_matches_{settings_.matches_per_minute};
  std::map<ConnectionId, std::shared_ptr<const Session>> sessions_;
  bool closed_ = false;
};

}  // namespace redoubt
