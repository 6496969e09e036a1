// Serves /metrics, and measures the event loop while it does.
#pragma once

#include "server/host/host_settings.hpp"
#include "server/host/metrics.hpp"
#include "server/net/listener.hpp"

namespace redoubt {

class MetricsServer {
 public:
  /// Throws InputError if the address cannot be used.
  MetricsServer(EventLoop& loop, const HostSettings& settings, Metrics& metrics,
                std::function<Metrics::Levels()> levels);

  Endpoint endpoint() const { return listener_.endpoint(); }

 private:
  HttpReply get(const HttpRequest& request) const;
  void measure_lag();

  Metrics& metrics_;
  std::function<Metrics::Levels()> levels_;
  Timer timer_;
  Listener listener_;
};

}  // namespace redoubt
