// Tells people who are away that a match waits for them: through the host's webhook, and by Web
// Push.
#pragma once

#include "server/host/host_settings.hpp"
#include "server/host/hosted_match.hpp"
#include "server/host/webhook.hpp"
#include "server/push/push_sender.hpp"

namespace redoubt {

class AlertSender {
 public:
  AlertSender(const HostedMatch::Dependencies& dependencies, const HostSettings& settings,
              PushSender::OnExpired on_expired);

  /// Sets what the server can do.
  void describe(pb::Welcome& welcome) const;
  std::optional<Refusal> refusal_of(const pb::SetAlerts& request) const;

  void post(const MatchActor& actor, bool is_warning);
  void push(const MatchActor& actor, Seat seat);

  /// Tries a webhook that was given up on.
  void resume();
  bool is_idle() const;

 private:
  std::optional<ServerUrl> link_to(const std::string& code) const;

  const HostSettings& settings_;
  Budgets& budgets_;
  std::optional<Webhook> webhook_;
  std::optional<PushSender> pushes_;
  std::string push_key_;
};

}  // namespace redoubt
