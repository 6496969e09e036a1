// A whole server on one event loop: it builds the parts, and ends them in a safe order.
#pragma once

#include <optional>

#include "server/host/backstage.hpp"
#include "server/host/reception.hpp"
#include "server/host/webhook.hpp"
#include "server/net/listener.hpp"

namespace redoubt {

class Host {
 public:
  /// Throws InputError if the folder, an address or the certificate cannot be had. The loop must
  /// not run again once the host is gone.
  Host(EventLoop& loop, HostSettings settings, Library library, spdlog::logger& log);

  ServerUrl url() const;
  Backstage backstage();

  /// Reads the certificate and key again. If they are unusable it logs why, and keeps the old ones.
  void reload_certificate();

  /// Stops listening, and runs the loop for a moment to acknowledge what is being saved.
  void drain();

 private:
  void listen();
  void listen_for_metrics();
  HttpReply get(std::string_view path) const;
  void on_incident(const Room& room, Incident incident);

  EventLoop& loop_;
  spdlog::logger& log_;
  HostSettings settings_;
  Library library_;
  Metrics metrics_;
  Lines lines_{metrics_};
  Storage storage_;
  Showroom showroom_;
  Bans bans_{storage_, lines_};
  std::optional<Webhook> webhook_;
  BotThreads bots_;
  Rooms rooms_;
  Workers steps_;  ///< It ends before the rooms, whose state its work reads.
  Reception reception_;
  Timer beacon_;
  Timer shares_;
  std::optional<Listener> listener_;
  std::optional<Listener> metrics_listener_;
};

}  // namespace redoubt
