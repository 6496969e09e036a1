#include "server/push/push_sender.hpp"

#include <algorithm>

#include <spdlog/logger.h>

#include "server/push/push_crypto.hpp"

namespace redoubt {
namespace {

constexpr std::size_t kMostWaitingOfAnAddress = 64;
constexpr std::size_t kMostAddresses = 1024;
constexpr std::size_t kMostUnderWay = 16;
constexpr int kMostAttempts = 3;
constexpr Milliseconds kBetweenMessages{50};
constexpr Milliseconds kAfterAFault{2000};

}  // namespace

PushSender::PushSender(EventLoop& loop, Scheduler& scheduler, PushServices services,
                       Identity identity, OnExpired on_expired, spdlog::logger& log)
    : loop_(loop),
      scheduler_(scheduler),
      services_(std::move(services)),
      identity_(std::move(identity)),
      on_expired_(std::move(on_expired)),
      log_(log),
      pace_(loop) {}

std::optional<std::string> PushSender::fault_of(const PushSubscription& subscription) const {
  constexpr std::size_t kLongest = 2048;
  if (subscription.endpoint.size() + subscription.p256dh.size() + subscription.auth.size() >
      kLongest)
    return fmt::format("A subscription has at most {} bytes.", kLongest);
  if (!services_.find(subscription.endpoint))
    return "This browser's push service is not among the server's push-services.";
  if (!has_sound_keys(subscription)) return "The subscription's keys are not valid.";
  return std::nullopt;
}

void PushSender::send(PushMessage message) {
  if (waiting_.size() >= kMostAddresses && !waiting_.contains(message.payer->address())) return;
  std::deque<PushMessage>& queue = waiting_[message.payer->address()];
  const auto same = std::ranges::find_if(queue, [&](const PushMessage& each) {
    return each.match == message.match && each.to == message.to;
  });
  if (same == queue.end()) {
    if (queue.size() == kMostWaitingOfAnAddress) queue.pop_front();
    queue.push_back(std::move(message));
  } else if (message.attempts == 0) {
    *same = std::move(message);
  }
  if (!is_pacing_) start_next();
}

void PushSender::start_next() {
  is_pacing_ = !waiting_.empty();
  if (!is_pacing_) return;
  pace_.after(kBetweenMessages, [this] { start_next(); });
  if (under_way_ == kMostUnderWay) return;
  auto queue = waiting_.upper_bound(last_served_);
  if (queue == waiting_.end()) queue = waiting_.begin();
  last_served_ = queue->first;
  if (queue->second.front().not_before > std::chrono::steady_clock::now()) return;
  PushMessage message = std::move(queue->second.front());
  queue->second.pop_front();
  if (queue->second.empty()) waiting_.erase(queue);
  ++message.attempts;
  ++under_way_;
  scheduler_.compute(
      {message.payer}, Lane::kRequest, [this, message] { return call_for(message); },
      [this, message](tl::expected<HttpCall, std::string> call) {
        if (!call) return on_fetched(message, tl::unexpected(call.error()));
        fetch(loop_, std::move(*call), std::bind_front(&PushSender::on_fetched, this, message));
      });
}

tl::expected<HttpCall, std::string> PushSender::call_for(const PushMessage& message) try {
  // The list may have changed since the subscription was stored.
  const auto url = services_.find(message.to.endpoint);
  if (!url) return tl::unexpected<std::string>("Its service is not among push-services.");
  std::call_once(tls_made_, [this] { tls_ = Tls::verifying(); });
  const auto expiry = std::chrono::system_clock::now() + std::chrono::hours(12);
  const PushClaims claims{(url->secure ? "https://" : "http://") +
                              url->endpoint.short_text(url->secure ? kHttpsPort : kHttpPort),
                          identity_.contact, std::chrono::system_clock::to_time_t(expiry)};
  const Digest salt = random_digest();
  // The service reads the topic, so it must not be the match's code.
  const Digest topic = sha256(message.to.auth + message.match);
  return HttpCall{
      .url = *url,
      .tls = tls_,
      .body = encrypt_push(message.to, message.text, random_digest(), bytes_of(salt).substr(0, 16)),
      .headers = {{"Authorization", push_authorization(identity_.private_key, claims)},
                  {"Content-Encoding", "aes128gcm"},
                  {"Content-Type", "application/octet-stream"},
                  {"Topic", to_hex(topic).substr(0, 32)},
                  {"TTL", "604800"},
                  {"Urgency", "high"}}};
} catch (const std::exception& error) {
  return tl::unexpected(error.what());
}

void PushSender::on_fetched(PushMessage message, const Fetched& reply) {
  --under_way_;
  const unsigned status = reply ? reply->status : 0;
  if (status / 100 == 2) return;
  if (status == 404 || status == 410) return on_expired_(message);
  if ((!reply || status >= 500) && message.attempts < kMostAttempts) {
    message.not_before = std::chrono::steady_clock::now() + kAfterAFault * message.attempts;
    return send(std::move(message));
  }
  log_.warn("A push message about match {} was not delivered: {}", message.match,
            reply ? fmt::format("HTTP status {}.", status) : reply.error());
}

}  // namespace redoubt
