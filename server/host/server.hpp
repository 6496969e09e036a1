// A whole server on one event loop: it builds the parts, and destroys them in a safe order.
#pragma once

#include <optional>

#include "server/host/admin_context.hpp"
#include "server/host/request_router.hpp"
#include "server/host/webhook.hpp"
#include "server/net/listener.hpp"

namespace redoubt {

class Server {
 public:
  /// Throws InputError if the folder, an address or the certificate cannot be used. The loop must
  /// not run again once the server is destroyed.
  Server(EventLoop& loop, HostSettings settings, Library library, spdlog::logger& log);

  ServerUrl url() const;
  AdminContext admin_context();

  /// Reads the certificate and key again. If they are unusable it logs why, and keeps the old ones.
  void reload_certificate();

  /// Stops listening, and runs the loop for a moment to acknowledge what is being saved.
  void drain();

 private:
  void listen();
  void listen_for_metrics();
  HttpReply get(std::string_view path) const;
  void on_incident(const MatchActor& actor, Incident incident);

  EventLoop& loop_;
  spdlog::logger& log_;
  HostSettings settings_;
  Library library_;
  Metrics metrics_;
  Connections connections_{metrics_};
  Storage storage_;
  GameListing listing_;
  Bans bans_{storage_, connections_};
  std::optional<Webhook> webhook_;
  BotThreads bots_;
  MatchRegistry matches_;
  Workers steps_;  ///< It is destroyed before the matches, which its work reads.
  RequestRouter router_;
  Timer beacon_;
  Timer shards_;
  std::optional<Listener> listener_;
  std::optional<Listener> metrics_listener_;
};

}  // namespace redoubt
