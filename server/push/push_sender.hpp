// Sends push messages, a few at a time, taking the players' addresses in turn.
#pragma once

#include <deque>
#include <mutex>

#include <spdlog/fwd.h>

#include "common/socket/http.hpp"
#include "server/budget/scheduler.hpp"
#include "server/match/records.hpp"
#include "server/push/push_services.hpp"

namespace redoubt {

struct PushMessage {
  std::string match;  ///< A later message about it replaces this one, here and at the service.
  PushSubscription to;
  std::string text;
  AccountPtr payer;
  int attempts = 0;
  SteadyTime not_before;
};

class PushSender {
 public:
  struct Identity {
    Digest private_key{};
    std::string contact;
  };
  /// Is told of a message whose subscription no longer exists.
  using OnExpired = std::function<void(const PushMessage&)>;

  /// The scheduler must be stopped, and the loop must not run again, once the sender is gone.
  PushSender(EventLoop& loop, Scheduler& scheduler, PushServices services, Identity identity,
             OnExpired on_expired, spdlog::logger& log);

  /// Why no message can be sent to it, if none can.
  std::optional<std::string> fault_of(const PushSubscription& subscription) const;
  void send(PushMessage message);
  bool is_idle() const { return waiting_.empty() && under_way_ == 0; }

 private:
  void start_next();
  /// On a worker.
  tl::expected<HttpCall, std::string> call_for(const PushMessage& message);
  void on_fetched(PushMessage message, const Fetched& reply);

  EventLoop& loop_;
  Scheduler& scheduler_;
  PushServices services_;
  Identity identity_;
  OnExpired on_expired_;
  spdlog::logger& log_;
  std::once_flag tls_made_;
  std::optional<Tls>
      tls_;  ///< Reading the system's root certificates is slow, so it waits for the first message.
  std::map<std::string, std::deque<PushMessage>> waiting_;  ///< By the payer's address.
  std::string last_served_;
  std::size_t under_way_ = 0;
  Timer pace_;
  bool is_pacing_ = false;
};

}  // namespace redoubt
