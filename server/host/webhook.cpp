#include "server/host/webhook.hpp"

#include <algorithm>
#include <charconv>

#include <spdlog/logger.h>

namespace redoubt {
namespace {

Milliseconds asked_delay(const std::string& retry_after) {
  std::uint32_t seconds = 0;
  std::from_chars(retry_after.data(), retry_after.data() + retry_after.size(), seconds);
  return std::chrono::seconds(seconds);
}

}  // namespace

Webhook::Webhook(EventLoop& loop, HttpUrl url, spdlog::logger& log, WebhookLimits limits)
    : loop_(loop), url_(std::move(url)), log_(log), limits_(limits), pause_(loop) {
  if (url_.secure) tls_ = Tls::verifying();
}

void Webhook::post(const std::string& match, std::string json) {
  if (const auto older = std::ranges::find(waiting_, match, &Message::match);
      older != waiting_.end()) {
    older->json = std::move(json);
    return;
  }
  waiting_.push_back({match, std::move(json)});
  if (!current_) take_next();
  if (waiting_.size() > limits_.waiting) {
    waiting_.pop_front();
    ++dropped_;
  }
}

void Webhook::take_next() {
  current_.reset();
  if (dropped_ > 0)
    log_.warn("The webhook fell behind; messages dropped: {}", std::exchange(dropped_, 0));
  if (waiting_.empty()) return;
  current_ = std::move(waiting_.front());
  waiting_.pop_front();
  attempt();
}

void Webhook::attempt() {
  ++current_->attempts;
  fetch(loop_, {url_, tls_, current_->json, limits_.timeout},
        [this](const Fetched& reply) { on_fetched(reply); });
}

void Webhook::on_fetched(const Fetched& reply) {
  if (reply && reply->status / 100 == 2) return take_next();
  const bool is_transient = !reply || reply->status == 429 || reply->status >= 500;
  if (is_transient && current_->attempts < limits_.attempts) {
    const Milliseconds pause = std::max(limits_.first_delay * (1 << (current_->attempts - 1)),
                                        reply ? asked_delay(reply->retry_after) : Milliseconds(0));
    return pause_.after(std::min(pause, limits_.longest_delay), [this] { attempt(); });
  }
  log_.warn("The webhook was not told of match {} (attempts: {}): {}", current_->match,
            current_->attempts,
            reply ? fmt::format("HTTP status {}.", reply->status) : reply.error());
  take_next();
}

}  // namespace redoubt
