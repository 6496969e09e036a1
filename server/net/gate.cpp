#include "server/net/gate.hpp"

#include <fmt/core.h>

namespace redoubt {

std::size_t Gate::Tally::of(const IpAddress& address) const {
  const auto found = by_client.find(IpRange::of_client(address));
  return found == by_client.end() ? 0 : found->second;
}

std::optional<TurnedAway> Gate::refusal_for(const Caller& caller) const {
  if (is_banned_(caller.address))
    return TurnedAway{403, "banned", "Your address is banned from this server."};
  if (caller.is_exempt || admitted_.of(caller.address) < settings_.connections_per_address)
    return std::nullopt;
  return TurnedAway{
      429, "too_many_connections",
      fmt::format(
          "Your address has {} connections, which is the limit (max-connections-per-address).",
          settings_.connections_per_address)};
}

Gate::Pass::Pass(std::shared_ptr<Gate> gate, const IpAddress& peer)
    : gate_(std::move(gate)),
      caller_{peer},
      is_proxied_(is_among(peer, gate_->settings_.trusted_proxies)) {
  const GateSettings& settings = gate_->settings_;
  caller_.is_exempt = peer.is_loopback() && !is_proxied_ && !settings.limit_loopback;
  if (!is_proxied_) refusal_ = gate_->refusal_for(caller_);
  if (!refusal_ && gate_->admitted_.total >= settings.connections) {
    refusal_ = {503, "server_full",
                fmt::format("The server has {} connections, which is the limit (max-connections).",
                            settings.connections)};
  }
  Tally& tally = refusal_ ? gate_->being_refused_ : gate_->admitted_;
  if (refusal_ &&
      (tally.total >= kMostBeingRefused || tally.of(peer) >= kMostBeingRefusedPerAddress))
    return;
  tally_ = &tally;
  ++tally.total;
  if (!is_proxied_) count_against_address();
}

Gate::Pass::~Pass() {
  if (tally_ == nullptr) return;
  --tally_->total;
  if (!is_counted_by_address_) return;
  const auto found = tally_->by_client.find(IpRange::of_client(caller_.address));
  if (--found->second == 0) tally_->by_client.erase(found);
}

void Gate::Pass::identify(std::string_view forwarded_for) {
  if (!is_proxied_ || refusal_ || is_counted_by_address_) return;
  caller_.address =
      forwarded_client(caller_.address, forwarded_for, gate_->settings_.trusted_proxies);
  refusal_ = gate_->refusal_for(caller_);
  if (!refusal_) count_against_address();
}

void Gate::Pass::count_against_address() {
  ++tally_->by_client[IpRange::of_client(caller_.address)];
  is_counted_by_address_ = true;
}

}  // namespace redoubt
