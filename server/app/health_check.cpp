#include "server/app/health_check.hpp"

#include <fmt/core.h>

#include "common/socket/http.hpp"

namespace redoubt {

void check_health(const HostSettings& settings) {
  Endpoint endpoint = settings.listen;
  if (endpoint.port == 0) throw std::runtime_error("A health check needs a fixed port in listen.");
  if (const auto address = IpAddress::parse(endpoint.host); address && address->is_any()) {
    endpoint.host = address->is_v6 ? "::1" : "127.0.0.1";
  }
  EventLoop loop;
  Fetched reply;
  fetch(loop, {{endpoint, "/healthz", !settings.tls_cert.empty()}, Tls::unverified()},
        [&](Fetched fetched) {
          reply = std::move(fetched);
          loop.stop();
        });
  loop.run();
  if (reply && reply->status == 200) return;
  throw std::runtime_error(
      fmt::format("The server at {} is not well: {}", endpoint.text(),
                  reply ? fmt::format("HTTP status {}.", reply->status) : reply.error()));
}

}  // namespace redoubt
