// Posts JSON to the host's webhook, one message at a time, and never waits for it.
#pragma once

#include <deque>

#include <spdlog/fwd.h>

#include "common/socket/http.hpp"

namespace redoubt {

struct WebhookLimits {
  std::size_t waiting = 256;
  int attempts = 4;
  Milliseconds timeout{10'000};
  Milliseconds first_delay{1000};                       ///< It doubles with each retry.
  Milliseconds longest_delay = std::chrono::hours(24);  ///< That the receiver may ask for.
};

class Webhook {
 public:
  /// The loop must not run again once the webhook is gone.
  Webhook(EventLoop& loop, HttpUrl url, spdlog::logger& log, WebhookLimits limits = {});

  /// Replaces a message about the same match that is still waiting.
  void post(const std::string& match, std::string json);

  bool is_idle() const { return !current_; }
  /// As the receiver last asked.
  SteadyTime not_before() const { return not_before_; }
  /// Posts again, after the receiver has said that the webhook does not exist.
  void resume() { is_gone_ = false; }

 private:
  struct Message {
    std::string match;
    std::string json;
    int attempts = 0;
  };

  void take_next();
  void attempt();
  void on_fetched(const Fetched& reply);

  EventLoop& loop_;
  HttpUrl url_;
  spdlog::logger& log_;
  WebhookLimits limits_;
  std::optional<Tls>
      tls_;  ///< Kept, since reading the system's root certificates would stall the loop.
  Timer pause_;
  std::optional<Message> current_;
  std::deque<Message> waiting_;
  std::size_t dropped_ = 0;
  bool is_gone_ = false;
  SteadyTime not_before_;
};

}  // namespace redoubt
