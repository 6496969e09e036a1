#include "client/ui/panels/chat_view.hpp"

#include <algorithm>

#include "client/ui/kit/text_field.hpp"
#include "client/ui/painters/legend.hpp"
#include "common/base/text.hpp"

namespace redoubt {

namespace {

bool has_allies(const SeatLink& link) {
  const auto& sides = link.catalogue().sides();
  return is_player(link.seat()) &&
         std::ranges::count(sides, entry_of(sides, link.seat()).team(), &pb::Side::team) > 1;
}

}  // namespace

std::size_t ChatView::unread(const SeatLink& link) {
  return static_cast<std::size_t>(std::ranges::count_if(
      link.chat(), [&](const pb::ChatLine& each) { return each.at() > link.chat_read(); }));
}

void ChatView::draw(Ui& ui, SeatLink& link) {
  const float entry_rows = has_allies(link) ? 2 : 1;
  const float entry = entry_rows * ImGui::GetFrameHeightWithSpacing() + 1;
  ImGui::BeginChild("lines", {0, std::max(ui.px(30), ImGui::GetContentRegionAvail().y - entry)});
  draw_lines(ui, link);
  ImGui::EndChild();
  if (!link.chat().empty()) link.set_chat_read(link.chat().back().at());
  draw_entry(ui, link);
}

void ChatView::draw_lines(Ui& ui, const SeatLink& link) {
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ui.px(5, 2));
  if (link.chat().empty()) text(ui, "Nobody has said anything.", Type::kSmall, theme::kMuted);
  for (const pb::ChatLine& each : link.chat()) {
    if (each.has_seat()) {
      emblem(ui, entry_of(link.catalogue().sides(), each.seat()), 14);
      ImGui::SameLine();
      line(ui, each.name() + (each.to_allies() ? ", to allies" : ""), Type::kLabel,
           each.to_allies() ? theme::kGood : theme::kText);
    } else if (each.by_spectator()) {
      line(ui, each.name() + ", watching", Type::kLabel, theme::kMuted);
    }
    text(ui, each.text(), Type::kSmall,
         each.has_seat() || each.by_spectator() ? theme::kText : theme::kAccent);
    gap(ui, 3);
  }
  if (!fault_.empty()) text(ui, fault_, Type::kSmall, theme::kDanger);
  if (ImGui::GetScrollY() >= ImGui::GetScrollMaxY()) ImGui::SetScrollHereY(1);

  ImGui::PopStyleVar();
}

void ChatView::draw_entry(Ui& ui, SeatLink& link) {
  if (sending_ && (*sending_ || !link.is_joined())) {
    fault_ = sending_->value_or("The connection was lost before that was confirmed.");
    sending_.reset();
  }
  if (has_allies(link)) {
    toggle(ui, "Allies only", to_allies_);
    ImGui::SameLine();
    ImGui::AlignTextToFramePadding();
    line(ui, "Allies only", Type::kBody, theme::kMuted);
  }
  const char* hint = to_allies_ ? "To your allies" : "To everyone";
  const FieldLook look{.hint = is_player(link.seat()) ? hint : "To the other spectators",
                       .width = room_left(ui) - 70,
                       .takes_focus = std::exchange(takes_focus_, false),
                       .keeps_focus = true};
  const bool is_entered = text_field(ui, "Chat", typed_, look).is_entered;
  ImGui::SameLine();
  const bool can_send = !trimmed(typed_).empty() && link.is_joined();
  if (!button(ui, "Send", {.width = kFill, .height = 31, .enabled = can_send}) &&
      !(is_entered && can_send))
    return;
  pb::ClientFrame frame;
  frame.mutable_say()->set_text(typed_);
  frame.mutable_say()->set_to_allies(to_allies_);
  sending_ = std::make_shared<std::optional<std::string>>();
  link.requests().ask(std::move(frame), [outcome = sending_, words = std::exchange(typed_, {})](
                                            const pb::ServerFrame& reply) {
    *outcome = reply.has_refused() ? "Not sent: " + words + "\n" + reply.refused().reason() : "";
  });
}

}  // namespace redoubt
