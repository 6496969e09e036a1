#include "server/host/metrics_server.hpp"

namespace redoubt {

MetricsServer::MetricsServer(EventLoop& loop, const HostSettings& settings, Metrics& metrics,
                             std::function<Metrics::Levels()> levels)
    : metrics_(metrics),
      levels_(std::move(levels)),
      timer_(loop),
      listener_(loop, settings.metrics_listen.value(), settings.socket,
                std::make_shared<ConnectionLimiter>(AdmissionLimits{.connections = 16}),
                Listener::Routes{std::bind_front(&MetricsServer::get, this)}) {
  loop.time_tasks(std::bind_front(&Metrics::loop_task, &metrics));
  measure_lag();
}

HttpReply MetricsServer::get(const HttpRequest& request) const {
  if (request.path != "/metrics") return {404, "Only /metrics is served here.\n"};
  return {200, metrics_.text(levels_())};
}

void MetricsServer::measure_lag() {
  constexpr Milliseconds kInterval{100};
  timer_.after(kInterval, [this, due = std::chrono::steady_clock::now() + kInterval] {
    metrics_.loop_lag(std::chrono::steady_clock::now() - due);
    measure_lag();
  });
}

}  // namespace redoubt
