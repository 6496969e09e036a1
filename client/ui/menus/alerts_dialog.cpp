#include "client/ui/menus/alerts_dialog.hpp"

#include "client/ui/kit/text_field.hpp"
#include "client/ui/menus/page.hpp"
#include "common/base/text.hpp"
#include "common/protocol/member_id.hpp"

namespace redoubt {
namespace {

std::optional<PushService::Subscription> subscription_for(ScreenContext& context,
                                                          const SeatLink& link) {
  if (context.push == nullptr || !context.preferences.notify || link.push_key().empty())
    return std::nullopt;
  return context.push->subscription(link.push_key());
}

}  // namespace

void send_alert_choices(ScreenContext& context, MatchSession& session) {
  if (session.seats().empty()) return;
  const SeatLink& link = session.main_link()->seat();
  if (link.match().phase() > pb::MatchInfo::RUNNING) return;
  pb::SetAlerts alerts;
  if (const auto subscription = subscription_for(context, link)) {
    alerts.mutable_push()->set_endpoint(subscription->endpoint);
    alerts.mutable_push()->set_p256dh(subscription->p256dh);
    alerts.mutable_push()->set_auth(subscription->auth);
  }
  if (link.is_announced() && context.preferences.mention)
    alerts.set_mention(*context.preferences.mention);
  if (alerts.has_push() || alerts.has_mention()) session.set_alerts(alerts);
}

bool AlertsDialog::draw(const SeatLink& link) {
  const Dialog dialog(ui_, "alerts", 460);
  const bool closes = dialog_heading(ui_, "Turn alerts") || ui_.pressed(Key::kEscape);
  text(ui_, "Be told when it is your turn, and before your time runs out.", Type::kBody,
       theme::kMuted);
  draw_push(link);
  draw_mention(link);
  return !closes;
}

void AlertsDialog::draw_push(const SeatLink& link) {
  caption(ui_, "On this device");
  if (link.push_key().empty()) {
    return text(
        ui_,
        "This server sends no notifications. Its host can switch them on by setting public-url.",
        Type::kSmall, theme::kMuted);
  }
  if (context_.push == nullptr) {
    return text(ui_,
                "Notifications go to a browser. Choose Use on another device, open the link there, "
                "and switch them on.",
                Type::kSmall, theme::kMuted);
  }
  if (bool is_on = context_.preferences.notify; toggle(ui_, "Notify me", is_on)) {
    is_on ? context_.push->ask_permission() : context_.push->unsubscribe();
    context_.change_preferences([&](Preferences& each) { each.notify = is_on; });
  }
  ImGui::SameLine();
  ImGui::AlignTextToFramePadding();
  line(ui_, "Notify me");
  if (const std::string fault = context_.push->fault(); !fault.empty()) {
    text(ui_, fault, Type::kSmall, theme::kDanger);
  } else if (subscription_for(context_, link)) {
    text(ui_, "You will be notified, even with this page closed.", Type::kSmall, theme::kGood);
  } else if (context_.preferences.notify) {
    text(ui_, "Waiting for the browser to allow it. If it does not ask, switch this off and on.",
         Type::kSmall, theme::kMuted);
  }
}

void AlertsDialog::draw_mention(const SeatLink& link) {
  caption(ui_, "In Discord or Slack");
  if (!link.is_announced())
    return text(ui_, "This match's turns are not posted to a channel.", Type::kSmall,
                theme::kMuted);
  const FieldResult field = text_field(ui_, "Member ID", typed_, {"Your member ID"});
  const std::string id(trimmed(typed_));
  const bool is_sound = id.empty() || is_member_id(id);
  if (field.is_changed && is_sound)
    context_.change_preferences([&](Preferences& each) { each.mention = id; });
  if (!is_sound) return text(ui_, kMemberIdFault, Type::kSmall, theme::kDanger);
  text(ui_,
       id.empty() ? "In Discord, with Developer Mode on: your profile, Copy User ID. In Slack: "
                    "your profile, More, Copy member ID."
                  : "The host's posts will mention you.",
       Type::kSmall, id.empty() ? theme::kMuted : theme::kGood);
}

}  // namespace redoubt
