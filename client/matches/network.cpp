#include "client/matches/network.hpp"

#include "common/protocol/refusal_codes.hpp"

namespace redoubt {

void Network::prepare(const ServerChoice& host) const {
  if (!host) local->start();
}

std::optional<ServerUrl> Network::address_of(const ServerChoice& host) const {
  if (!host) return local->url();
  ServerUrl server = *host;
  server.password = passwords.of(server);
  server.player_key.clear();
  return server;
}

ServerChoice Network::host_of(const ServerUrl& link) const {
  const ServerUrl server = link.with_match("");
  return local != nullptr && server == local->url() ? std::nullopt : ServerChoice(server);
}

std::optional<Problem> Network::problem(const ServerChoice& host, const Channel* channel) const {
  if (!host && !local->failure().empty()) {
    return Problem{"Cannot start a game on this computer", local->failure()};
  }
  if (channel == nullptr || channel->trouble().empty()) return std::nullopt;
  const std::string address = channel->url().with_match("").text();
  if (host && on_password_needed && channel->refusal() &&
      channel->refusal()->code == refusal_code::kBadPassword)
    on_password_needed(*host);
  if (channel->refusal()) return Problem{"Turned away by " + address, channel->refusal()->reason};
  return Problem{"Cannot reach " + address, channel->trouble(), false};
}

std::string host_name(const ServerChoice& host) {
  return host ? host->endpoint.short_text(host->secure ? kHttpsPort : kHttpPort) + host->prefix
              : "this computer";
}

}  // namespace redoubt
