#include "client/profile/network.hpp"

namespace redoubt {

void Network::prepare(const Venue& venue) const {
  if (!venue) local.start();
}

std::optional<ServerUrl> Network::address_of(const Venue& venue) const {
  if (!venue) return local.url();
  ServerUrl server = *venue;
  server.password = passwords.of(server);
  return server;
}

Venue Network::venue_of(const ServerUrl& link) const {
  const ServerUrl server = link.with_match("");
  return server == local.url() ? std::nullopt : Venue(server);
}

std::optional<Obstacle> Network::obstacle(const Venue& venue, const Channel* channel) const {
  if (!venue && !local.failure().empty()) {
    return Obstacle{"Cannot start a game on this computer", local.failure()};
  }
  if (channel == nullptr || channel->trouble().empty()) return std::nullopt;
  const std::string address = channel->url().with_match("").text();
  if (venue && on_locked_out && channel->refusal() && channel->refusal()->code == "bad_password")
    on_locked_out(*venue);
  if (channel->refusal()) return Obstacle{"Turned away by " + address, channel->refusal()->reason};
  return Obstacle{"Cannot reach " + address, channel->trouble(), false};
}

std::string venue_name(const Venue& venue) {
  return venue ? venue->endpoint.text() + venue->prefix : "this computer";
}

}  // namespace redoubt
