#include "server/net/connection_limiter.hpp"

#include <fmt/core.h>

#include "common/protocol/refusal_codes.hpp"

namespace redoubt {

std::size_t ConnectionLimiter::Counts::of(const IpAddress& address) const {
  const auto found = by_client.find(IpRange::of_client(address));
  return found == by_client.end() ? 0 : found->second;
}

std::optional<Rejection> ConnectionLimiter::rejection_for(const Peer& peer) const {
  if (is_banned_(peer.address))
    return Rejection{403, refusal_code::kBanned, "Your address is banned from this server."};
  if (peer.is_exempt || admitted_.of(peer.address) < settings_.connections_per_address)
    return std::nullopt;
  return Rejection{
      429, refusal_code::kTooManyConnections,
      fmt::format(
          "Your address has {} connections, which is the limit (max-connections-per-address).",
          settings_.connections_per_address)};
}

ConnectionLimiter::Slot::Slot(std::shared_ptr<ConnectionLimiter> limiter, const IpAddress& remote)
    : limiter_(std::move(limiter)),
      peer_{remote},
      is_proxied_(is_among(remote, limiter_->settings_.trusted_proxies)) {
  const AdmissionLimits& settings = limiter_->settings_;
  peer_.is_exempt = remote.is_loopback() && !is_proxied_ && !settings.limit_loopback;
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
  if (!is_proxied_) count_against_address();
}

ConnectionLimiter::Slot::~Slot() {
  if (counts_ == nullptr) return;
  --counts_->total;
  if (!is_counted_by_address_) return;
  const auto found = counts_->by_client.find(IpRange::of_client(peer_.address));
  if (--found->second == 0) counts_->by_client.erase(found);
}

void ConnectionLimiter::Slot::identify(std::string_view forwarded_for) {
  if (!is_proxied_ || rejection_ || is_counted_by_address_) return;
  peer_.address =
      forwarded_client(peer_.address, forwarded_for, limiter_->settings_.trusted_proxies);
  rejection_ = limiter_->rejection_for(peer_);
  if (!rejection_) count_against_address();
}

void ConnectionLimiter::Slot::count_against_address() {
  ++counts_->by_client[IpRange::of_client(peer_.address)];
  is_counted_by_address_ = true;
}

}  // namespace redoubt
