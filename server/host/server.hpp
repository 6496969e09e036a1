// A whole server on one event loop: it builds the parts, and destroys them in a safe order.
#pragma once

#include <optional>
#include <thread>

#include "server/host/admin_context.hpp"
#include "server/host/metrics_server.hpp"
#include "server/host/request_router.hpp"
#include "server/net/listener.hpp"
#include "server/net/site.hpp"

namespace redoubt {

class Server {
 public:
  /// Throws InputError if a folder, an address or the certificate cannot be used. The loop must
  /// not run again once the server is destroyed.
  Server(EventLoop& loop, HostSettings settings, Library library, spdlog::logger& log);
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;
  /// The workers read the other parts, so they end first.
  ~Server() { scheduler_.stop(); }

  ServerUrl url() const;
  bool has_browser_client() const { return site_.has_client(); }
  AdminContext admin_context();

  /// Reads the certificate and key again, and tries a webhook that was given up on. If they are
  /// unusable it keeps the old ones, and throws InputError.
  void reload();

  /// Stops listening, and runs the loop for a moment to acknowledge what is being saved.
  void drain();

 private:
  std::unique_ptr<Listener> listen(const Endpoint& endpoint, bool is_for_guests);
  HostedMatch::Dependencies dependencies();
  void tick();
  void measure_disk();
  Metrics::Levels levels();
  HttpReply get(const HttpRequest& request, bool is_guest);
  LinkPreview preview(const std::string& code, bool is_guest);
  void on_incident(const MatchActor& actor, Incident incident);
  void drop_subscription(const PushMessage& message);

  EventLoop& loop_;
  spdlog::logger& log_;
  HostSettings settings_;
  Library library_;
  Site site_;
  Metrics metrics_;
  Budgets budgets_;
  Scheduler scheduler_;
  Connections connections_{scheduler_, metrics_, log_};
  Storage storage_;
  GameListing listing_;
  Bans bans_{storage_, connections_};
  AlertSender alerts_;
  MatchRegistry matches_;
  MatchLists lists_;
  std::shared_ptr<ConnectionLimiter> limiter_;
  Sharing sharing_;
  RequestRouter router_;
  std::optional<ScheduledBackups> backups_;
  std::jthread backfill_;
  Timer beacon_;
  Timer shards_;
  std::unique_ptr<Listener> listener_;
  std::optional<MetricsServer> metrics_server_;
};

}  // namespace redoubt
