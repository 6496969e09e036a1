#include "server/host/alert_sender.hpp"

#include <spdlog/logger.h>

#include "common/protocol/refusal_codes.hpp"
#include "server/host/turn_notice.hpp"
#include "server/push/push_crypto.hpp"

namespace redoubt {

AlertSender::AlertSender(const HostedMatch::Dependencies& dependencies,
                         const HostSettings& settings, PushSender::OnExpired on_expired)
    : settings_(settings), budgets_(dependencies.budgets) {
  if (settings.webhook_url)
    webhook_.emplace(dependencies.loop, *settings.webhook_url, dependencies.log);
  if (settings.webhook_url && !settings.public_url)
    dependencies.log.warn("Without public-url, the webhook's posts have no link");
  if (!settings.public_url || settings.push_services.is_empty()) return;
  const Digest key = dependencies.storage.reader().push_key();
  push_key_ = public_key_of(key);
  pushes_.emplace(dependencies.loop, dependencies.scheduler, settings.push_services,
                  PushSender::Identity{key, settings.public_url->link()}, std::move(on_expired),
                  dependencies.log);
}

void AlertSender::describe(pb::Welcome& welcome) const {
  welcome.set_push_key(push_key_);
  welcome.set_has_webhook(webhook_.has_value());
}

std::optional<Refusal> AlertSender::refusal_of(const pb::SetAlerts& request) const {
  if (!request.has_push()) return std::nullopt;
  if (!pushes_) return Refusal{refusal_code::kBadAlert, "This server sends no push messages."};
  const pb::SetAlerts::Push& push = request.push();
  const auto fault = pushes_->fault_of({push.endpoint(), push.p256dh(), push.auth()});
  return fault ? std::optional(Refusal{refusal_code::kBadAlert, *fault}) : std::nullopt;
}

void AlertSender::post(const MatchActor& actor, bool is_warning) {
  const Header& header = actor.pipeline().header();
  if (!webhook_ || !(header.arrangement.listed || header.arrangement.announced)) return;
  std::vector<std::string> mentions;
  for (const SeatRecord& seat : header.seats) mentions.push_back(seat.alerts.mention);
  if (auto notice = turn_notice(actor.info(), link_to(header.code), mentions, is_warning))
    webhook_->post(header.code, std::move(*notice));
}

void AlertSender::push(const MatchActor& actor, Seat seat) {
  const Header& header = actor.pipeline().header();
  const SeatRecord& record = header.seats[seat];
  if (!pushes_ || record.alerts.pushes.empty()) return;
  const std::string text = push_notice(actor.info(), actor.pipeline().ruleset().catalogue().name(),
                                       seat, link_to(header.code).value());
  for (const PushSubscription& to : record.alerts.pushes)
    pushes_->send({header.code, to, text, budgets_.of(record.address)});
}

void AlertSender::resume() {
  if (webhook_) webhook_->resume();
}

bool AlertSender::is_idle() const {
  return (!webhook_ || webhook_->is_idle()) && (!pushes_ || pushes_->is_idle());
}

std::optional<ServerUrl> AlertSender::link_to(const std::string& code) const {
  if (!settings_.public_url) return std::nullopt;
  return link_to_match(*settings_.public_url, settings_.node, code);
}

}  // namespace redoubt
