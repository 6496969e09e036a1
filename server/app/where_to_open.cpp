#include "server/app/where_to_open.hpp"

#include <fmt/core.h>

namespace redoubt {

std::vector<std::string> where_to_open(const ServerUrl& bound,
                                       const std::optional<ServerUrl>& public_url,
                                       bool has_browser_client,
                                       std::vector<NetworkInterface> interfaces) {
  const auto invitation = [&](const ServerUrl& url) {
    return fmt::format(
        "Open {} in {}", url.link(),
        has_browser_client ? "a browser" : "the desktop client. This server has no browser client");
  };
  if (public_url) return {invitation(*public_url)};

  auto endpoints = reachable_at(bound.endpoint, std::move(interfaces));
  if (endpoints.empty()) endpoints.push_back({"127.0.0.1", bound.endpoint.port});
  std::vector<std::string> lines;
  for (const Endpoint& endpoint : endpoints) {
    const ServerUrl url{.endpoint = endpoint, .secure = bound.secure};
    lines.push_back(lines.empty() ? invitation(url) : "It is also at " + url.link());
  }
  if (IpAddress::parse(bound.endpoint.host).value().is_loopback()) {
    lines.push_back(
        fmt::format("Only this machine can connect. To let others in, add --listen 0.0.0.0:{}",
                    bound.endpoint.port));
  }
  return lines;
}

}  // namespace redoubt
