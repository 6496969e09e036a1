#include "server/net/connection_limiter.hpp"

#include <fmt/core.h>

#include "common/protocol/refusal_codes.hpp"

namespace redoubt {

namespace {

Rejection over_address_limit(const AdmissionLimits& limits, std::string_view counted) {
  return {429, refusal_code::kTooManyConnections,
          fmt::format("Your address has {} {}, which is the limit (max-connections-per-address).",
                      limits.connections_per_address, counted)};
}

}  // namespace

std::size_t ConnectionLimiter::Counts::of(const IpAddress& address) const {
  const auto found = by_client.find(IpRange::of_client(address));
  return found == by_client.end() ? 0 : found->second;
}

std::optional<Rejection> ConnectionLimiter::rejection_for(const Peer& peer) const {
  if (const auto notice = ban_notice_(peer.address))
    return Rejection{403, refusal_code::kBanned, *notice};
  if (peer.is_exempt || admitted_.of(peer.address) < settings_.connections_per_address)
    return std::nullopt;
  return over_address_limit(settings_, "connections");
}

ConnectionLimiter::Slot::Slot(std::shared_ptr<ConnectionLimiter> limiter, const IpAddress& remote,
                              bool is_guest)
    : limiter_(std::move(limiter)),
      peer_{.address = remote, .is_guest = is_guest},
      is_proxied_(is_among(remote, limiter_->settings_.trusted_proxies)) {
  const AdmissionLimits& settings = limiter_->settings_;
  peer_.is_exempt = remote.is_loopback() && !is_proxied_ && !is_guest && !settings.limit_loopback;
  if (!is_proxied_) rejection_ = limiter_->rejection_for(peer_);
  if (!rejection_ && limiter_->admitted_.total >= settings.connections) {
    rejection_ = {
        503, refusal_code::kServerFull,
        fmt::format("The server has {} connections, which is the limit (max-connections).",
                    settings.connections)};
  }
  Counts& counts = rejection_ ? limiter_->rejected_ : limiter_->admitted_;
  if (rejection_ &&
      (counts.total >= kMostBeingRejected || counts.of(remote) >= kMostBeingRejectedPerAddress))
    return;
  counts_ = &counts;
  ++counts.total;
  if (!is_proxied_) count_address_in(counts_);
}

ConnectionLimiter::Slot::~Slot() {
  count_address_in(nullptr);
  if (counts_ != nullptr) --counts_->total;
  if (is_download_) --limiter_->downloads_.total;
}

void ConnectionLimiter::Slot::identify(const HttpRequest& request) {
  if (rejection_) return;
  const AdmissionLimits& settings = limiter_->settings_;
  count_address_in(nullptr);
  // Any site that the user visits can make their browser connect to loopback.
  if (request.origin) peer_.is_exempt = false;
  peer_.is_local = peer_.address.is_loopback() && !peer_.is_guest && !request.origin &&
                   request.forwarded_for.empty();
  peer_.address = forwarded_client(peer_.address, request.forwarded_for, settings.trusted_proxies);
  rejection_ = limiter_->rejection_for(peer_);
  if (!rejection_ && request.is_upgrade && request.origin &&
      !settings.origins.allows(*request.origin, request.host)) {
    rejection_ = {403, "bad_origin", "Pages of that site may not connect (allowed-origins)."};
  }
  if (!rejection_ || !is_proxied_) count_address_in(counts_);
}

void ConnectionLimiter::Slot::begin_download() {
  if (rejection_) return;
  const AdmissionLimits& settings = limiter_->settings_;
  Counts& downloads = limiter_->downloads_;
  const std::size_t most = (settings.connections + 3) / 4;
  if (!peer_.is_exempt && downloads.of(peer_.address) >= settings.connections_per_address) {
    rejection_ = over_address_limit(settings, "downloads");
  } else if (downloads.total >= most) {
    rejection_ = {503, refusal_code::kServerFull,
                  fmt::format("The server has {} downloads, which is the limit (a quarter of "
                              "max-connections). Try again in a moment.",
                              most)};
  } else {
    is_download_ = true;
    ++downloads.total;
    count_address_in(&downloads);
  }
}

void ConnectionLimiter::Slot::count_address_in(Counts* counts) {
  const IpRange client = IpRange::of_client(peer_.address);
  if (address_counts_ != nullptr && --address_counts_->by_client.at(client) == 0)
    address_counts_->by_client.erase(client);
  // Programs on this machine must not use up what its browser may have.
  address_counts_ = peer_.is_exempt ? nullptr : counts;
  if (address_counts_ != nullptr) ++address_counts_->by_client[client];
}

}  // namespace redoubt
