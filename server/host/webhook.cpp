#include "server/host/webhook.hpp"

#include <algorithm>
#include <cstdlib>

#include <spdlog/logger.h>

#include "common/base/version.hpp"

namespace redoubt {
namespace {

/// Discord also says when the next post would be over its limit.
std::chrono::duration<double> asked_delay(const HttpReply& reply) {
  const auto number = [&](const char* name) {
    const auto found = reply.headers.find(name);
    return found == reply.headers.end() ? -1 : std::strtod(found->second.c_str(), nullptr);
  };
  const double reset = number("x-ratelimit-remaining") == 0 ? number("x-ratelimit-reset-after") : 0;
  return std::chrono::duration<double>(std::max({0.0, number("retry-after"), reset}));
}

}  // namespace

Webhook::Webhook(EventLoop& loop, HttpUrl url, spdlog::logger& log, WebhookLimits limits)
    : loop_(loop), url_(std::move(url)), log_(log), limits_(limits), pause_(loop) {
  if (url_.secure) tls_ = Tls::verifying();
}

void Webhook::post(const std::string& match, std::string json) {
  if (is_gone_) return;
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
  if (const auto wait = not_before_ - std::chrono::steady_clock::now(); wait.count() > 0)
    return pause_.after(std::chrono::ceil<Milliseconds>(wait), [this] { attempt(); });
  ++current_->attempts;
  // Discord requires this form.
  std::string agent = fmt::format("DiscordBot (redoubt-server, {})", product_version());
  fetch(loop_, {url_, tls_, current_->json, limits_.timeout, std::move(agent)},
        [this](const Fetched& reply) { on_fetched(reply); });
}

void Webhook::on_fetched(const Fetched& reply) {
  const unsigned status = reply ? reply->status : 0;
  if (reply) {
    const auto delay =
        std::min<std::chrono::duration<double>>(asked_delay(*reply), limits_.longest_delay);
    not_before_ = std::chrono::steady_clock::now() + std::chrono::ceil<Milliseconds>(delay);
  }
  if (status / 100 == 2) return take_next();
  if (status == 401 || status == 403 || status == 404 || status == 410) {
    log_.error(
        "The webhook answered with HTTP status {}, so nothing more is posted. Check webhook-url, "
        "then restart the server or run 'redoubt-admin reload'.",
        status);
    is_gone_ = true;
    waiting_.clear();
    return take_next();
  }
  const bool is_transient = !reply || status == 429 || status >= 500;
  if (is_transient && current_->attempts < limits_.attempts)
    return pause_.after(limits_.first_delay * (1 << (current_->attempts - 1)),
                        [this] { attempt(); });
  log_.warn("The webhook was not told of match {} (attempts: {}): {}", current_->match,
            current_->attempts,
            reply ? fmt::format("HTTP status {}.", reply->status) : reply.error());
  take_next();
}

}  // namespace redoubt
