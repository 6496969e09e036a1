#include "client/ui/panels/decision_panel.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "client/ui/painters/player_names.hpp"

namespace redoubt {
namespace {

const pb::DecisionKind& kind_of(const Scene& scene, const Status::Waiting& waiting) {
  return entry_of(scene.legend.catalogue().decisions(), waiting.kind);
}

const Status::Waiting* own_decision(const Scene& scene) {
  const auto& waiting = scene.link.view().status.waiting;
  const auto own = std::ranges::find(waiting, scene.link.seat(), &Status::Waiting::seat);
  return own == waiting.end() ? nullptr : &*own;
}

/// Whether the server holds a list of this seat's, while others are still deciding.
bool is_sealed(const Scene& scene) {
  return own_decision(scene) != nullptr && own_decision(scene)->ready;
}

std::string whom_it_waits_for(const Scene& scene) {
  const auto& waiting = scene.link.view().status.waiting;
  const auto count = std::ranges::count(waiting, false, &Status::Waiting::ready);
  if (count != 1) return fmt::format("{} players", count);
  return scene.legend.side(std::ranges::find(waiting, false, &Status::Waiting::ready)->seat).name();
}

void draw_title(Ui& ui, const pb::Side& side, std::string_view words, Colour colour) {
  emblem(ui, side, ui.is_compact() ? 17 : 22);
  ImGui::SameLine();
  line(ui, words, ui.is_compact() ? Type::kStrong : Type::kHeading, colour);
}

}  // namespace

const Refusal* current_refusal(const Planner& planner) {
  if (planner.refusal()) return &*planner.refusal();
  return planner.preview() && planner.preview()->refusal ? &*planner.preview()->refusal : nullptr;
}

void draw_waiting(Ui& ui, const Scene& scene) {
  const Status& status = scene.view.status;
  if (status.result) {
    line(ui, "The match is over", Type::kHeading);
    text(ui, status.result->text, Type::kSmall, theme::kMuted);
    return;
  }
  const auto awaited = std::ranges::find(status.waiting, false, &Status::Waiting::ready);
  if (awaited == status.waiting.end()) return;
  const pb::Side& side = scene.legend.side(awaited->seat);
  draw_title(ui, side, side.name(), theme::kText);
  const auto others = std::ranges::count(status.waiting, false, &Status::Waiting::ready) - 1;
  std::string words =
      fmt::format("{}: {}", who_plays(scene.link, awaited->seat), kind_of(scene, *awaited).name());
  if (others > 0) words += fmt::format(", and {} more", others);
  line(ui, words, Type::kSmall, theme::kMuted);
}

void DecisionPanel::draw_summary(const Scene& scene) {
  if (planner_.is_ahead()) return draw_ahead_summary(scene);
  const Status::Waiting* own = own_decision(scene);
  if (own == nullptr) return;
  const pb::DecisionKind& kind = kind_of(scene, *own);
  if (kind.suggested() && planner_.is_preview_current() &&
      std::exchange(prefilled_, planner_.decision()) != planner_.decision() &&
      !planner_.draft().can_undo()) {
    planner_.suggest();
  }

  const pb::Side& side = scene.legend.side(own->seat);
  if (own->ready) {
    const bool is_sent = planner_.is_draft_as_sent();
    draw_title(ui_, side, is_sent ? "Orders sealed" : "Changes not sent",
               is_sent ? theme::kGood : theme::kAccent);
    ui_.mark("sealed", is_sent ? "as sent" : "changed", item_rect());
  } else {
    draw_title(ui_, side, "Your turn: " + kind.name(), theme::kAccent);
  }
  if (selection_.is_settled() && !planner_.is_suggesting() && !planner_.is_submitting())
    ui_.mark("decision", kind.key(), item_rect());
  ui_.mark("draft", std::to_string(planner_.draft().commands().size()), item_rect());
  draw_state(scene, kind);
}

void DecisionPanel::draw_ahead_summary(const Scene& scene) {
  pb::DecisionKind kind = entry_of(scene.legend.catalogue().decisions(), planner_.ahead().kind);
  kind.set_prompt(fmt::format("Waiting for {}. What you plan now is there when your turn comes.",
                              whom_it_waits_for(scene)));
  draw_title(ui_, scene.legend.side(scene.link.seat()),
             planner_.preview() ? "Ahead: " + kind.name() : "Ahead", theme::kText);
  if (selection_.is_settled()) ui_.mark("ahead", kind.key(), item_rect());
  ui_.mark("draft", std::to_string(planner_.draft().commands().size()), item_rect());
  draw_state(scene, kind);
}

bool DecisionPanel::draw_commands(const Scene& scene, bool takes_keys) {
  const Status::Waiting* own = own_decision(scene);
  if (takes_keys) read_order_keys();
  draw_editing(takes_keys);
  if (own != nullptr) draw_commit(scene, kind_of(scene, *own), takes_keys);
  const bool keeps_plan =
      own == nullptr && (button(ui_, "Keep for my turn", {.width = kFill, .height = 36}) ||
                         (takes_keys && ui_.pressed(Key::kEnter, true)));
  draw_option_menu();
  return keeps_plan;
}

void DecisionPanel::read_order_keys() {
  if (ui_.pressed(Key::kN)) selection_.next_idle();
  if (ui_.pressed(Key::kA)) selection_.select_another();
  if (ui_.pressed(Key::kT)) selection_.step_target(false);
  if (ui_.pressed(Key::kT, false, true)) selection_.step_target(true);
  if (ui_.pressed(Key::kSpace)) selection_.take_keyed();
}

void DecisionPanel::draw_actions(const Scene& scene) {
  // A sheet is short of height, so there they stand side by side.
  auto action_button = [&, is_first = true](std::string_view label, ButtonLook look) mutable {
    look.width = ui_.is_compact() ? 0 : kFill;
    if (ui_.is_compact() && !std::exchange(is_first, false))
      same_line_if_room(button_pixels(ui_, label, look), ui_.px(6));
    return button(ui_, label, look);
  };
  const std::size_t idle = scene.preview() != nullptr ? scene.preview()->options.idle.size() : 0;
  has_had_idle_ |= idle > 0;
  if (has_had_idle_) {
    const ButtonLook look{.height = 26,
                          .enabled = idle > 0,
                          .tip = "Select the next piece that has nothing to do (N)"};
    if (action_button(idle > 0 ? fmt::format("Next idle ({})", idle) : "None idle", look))
      selection_.next_idle();
  }
  if (ui_.is_touch() && !ui_.is_compact() &&
      action_button("Let go", {.enabled = selection_.is_active()}))
    selection_.release();
  for (const std::string& action : selection_.actions()) {
    const bool is_held = action == selection_.action();
    if (!action_button(action, {.tone = is_held ? ButtonLook::kPrimary : ButtonLook::kPlain,
                                .height = 28,
                                .icon = "play"}))
      continue;
    is_held ? selection_.release() : selection_.tap_action(action);
  }
}

std::string DecisionPanel::next_step(const Scene& scene, const pb::DecisionKind& kind) const {
  if (!selection_.is_active()) return kind.prompt();
  if (const Option* keyed = selection_.keyed()) {
    return fmt::format("{}: {}{}. Space orders it.", scene.name_of(keyed->target), keyed->label,
                       keyed->odds ? fmt::format(", {}%", *keyed->odds) : "");
  }
  const std::string_view letting_go = ui_.is_touch() ? "" : " Right-click to let go.";
  if (scene.preview() != nullptr && scene.preview()->options.any_target)
    return fmt::format("{} any place to go there.{}", ui_.click_word(), letting_go);
  if (!selection_.is_settled() || !selection_.targets().empty())
    return fmt::format("{} a lit place.{}", ui_.click_word(), letting_go);
  if (has_counted_pieces(scene.legend.catalogue()) || selection_.place() != kNowhere)
    return kind.prompt();
  if (planner_.selection().size() > 1) return "There is nowhere that all of these can go.";
  return fmt::format("It has no place to go.{}", letting_go);
}

/// It has a fixed least height, so that the buttons below stay under the pointer.
void DecisionPanel::draw_state(const Scene& scene, const pb::DecisionKind& kind) {
  const float floor = ImGui::GetCursorPosY() + ui_.px(ui_.is_compact() ? 0 : 72);
  const Preview* preview = scene.preview();
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ui_.px(6, 3));
  if (const Refusal* refusal = current_refusal(planner_)) {
    text(ui_, refusal->reason, Type::kSmall, theme::kDanger);
  } else if (is_sealed(scene) && !selection_.is_active() && selection_.notice().empty()) {
    text(ui_,
         planner_.is_draft_as_sent()
             ? fmt::format(
                   "Waiting for {}. Until then you may change your orders and send them again.",
                   whom_it_waits_for(scene))
             : "These orders differ from those that you sealed, which stand until you send these.",
         Type::kSmall);
  } else if (const std::size_t lapsed = planner_.lapsed().size();
             lapsed > 0 && !selection_.is_active() && selection_.notice().empty()) {
    text(ui_,
         fmt::format("{} that you planned ahead no longer {}. The Orders tab says why.",
                     lapsed == 1 ? "An order" : fmt::format("{} orders", lapsed),
                     lapsed == 1 ? "holds" : "hold"),
         Type::kSmall, theme::kAccent);
  } else {
    if (selection_.notice().empty()) {
      text(ui_, next_step(scene, kind), Type::kSmall, theme::kMuted);
    } else {
      text(ui_, selection_.notice(), Type::kSmall, theme::kDanger);
    }
  }
  if (current_refusal(planner_) == nullptr && preview != nullptr && preview->unfinished)
    text(ui_, preview->unfinished->reason, Type::kSmall);
  ImGui::PopStyleVar();
  ImGui::SetCursorPosY(std::max(floor, ImGui::GetCursorPosY() + ui_.px(ui_.is_compact() ? 0 : 3)));
}

void DecisionPanel::draw_editing(bool takes_keys) {
  DraftEditor& draft = planner_.draft();
  // A sheet has room for only Undo and Suggest, in the row of the Commit button.
  const bool is_sheet = ui_.is_compact();
  const auto edits = [&](const char* label, ButtonLook look, bool is_possible, bool by_key,
                         bool is_shown = true) {
    look.enabled = is_possible && !planner_.is_submitting();
    const bool chosen =
        (is_shown && button(ui_, label, look)) || (by_key && takes_keys && look.enabled);
    if (is_shown && look.width != kFill) ImGui::SameLine(0, ui_.px(6));
    if (chosen) {
      selection_.release();
      planner_.dismiss_refusal();
      commit_wanted_ = passing_ = 0;
    }
    return chosen;
  };
  if (edits("Undo", {.icon = "undo", .icon_only = true, .tip = "Undo (Ctrl+Z)"}, draft.can_undo(),
            ui_.pressed(Key::kZ, true)))
    draft.undo();
  if (edits("Redo", {.icon = "redo", .icon_only = true, .tip = "Redo (Ctrl+Y)"}, draft.can_redo(),
            ui_.pressed(Key::kY, true) || ui_.pressed(Key::kZ, true, true), !is_sheet)) {
    draft.redo();
  }
  if (edits("Clear", {.tip = "Take back every order (Delete)"}, !draft.commands().empty(),
            ui_.pressed(Key::kDelete), !is_sheet))
    draft.clear();
  if (edits("Suggest",
            {.width = is_sheet ? 0 : kFill,
             .tip = "Let a bot finish your plan; you can still change it (S)"},
            !planner_.is_suggesting() && !planner_.is_ahead(), ui_.pressed(Key::kS))) {
    planner_.suggest();
  }
}

void DecisionPanel::draw_commit(const Scene& scene, const pb::DecisionKind& kind, bool takes_keys) {
  const Preview* preview = scene.preview();
  const bool is_legal = preview != nullptr && !preview->refusal && !preview->unfinished;
  const bool is_empty = planner_.draft().commands().empty() && !planner_.is_suggesting();
  const bool is_sent = is_sealed(scene) && planner_.is_draft_as_sent();
  const bool can_send = is_legal && !is_sent && !planner_.is_submitting();
  if (kind.has_pause()) {
    const ButtonLook look{
        .width = ui_.is_compact() ? 56.0F : 112.0F,
        .height = 36,
        .enabled = can_send && !is_empty,
        .tip = "Carry out these orders and see what they find, then plan more (Ctrl+G)"};
    if (button(ui_, "Go", look) || (takes_keys && look.enabled && ui_.pressed(Key::kG, true))) {
      commit_wanted_ = planner_.decision();
      pauses_ = true;
    }
    ImGui::SameLine(0, ui_.px(6));
  }
  // Where pieces keep their orders from turn to turn, an empty list is nothing odd.
  const bool keeps_orders = kind.has_pause() || scene.legend.catalogue().standing_orders();
  const bool is_passing = is_empty && is_legal && !keeps_orders && !preview->options.ready.empty();
  const bool asks_again = is_passing && passing_ == planner_.decision();
  const char* label = kind.has_pause() ? "End turn" : "Commit";
  if (asks_again) label = "Commit with no orders?";
  if (is_sealed(scene)) label = is_sent ? "Sealed" : "Send changes";
  if (planner_.is_submitting()) label = "Sending…";
  const ButtonLook look{.tone = ButtonLook::kPrimary,
                        .width = kFill,
                        .height = 36,
                        .enabled = can_send,
                        .tip = is_sent ? "" : "Send your orders (Ctrl+Enter)"};
  // With Ctrl, so that no ordinary typing can end a turn.
  if (button(ui_, label, look) || (takes_keys && !is_sent && ui_.pressed(Key::kEnter, true))) {
    (is_passing && !asks_again ? passing_ : commit_wanted_) = planner_.decision();
    pauses_ = false;
  }
  // Taps and a suggestion that are still on their way belong to the list.
  if (commit_wanted_ != planner_.decision() || !selection_.is_settled() || planner_.is_suggesting())
    return;
  commit_wanted_ = 0;
  if (!is_legal || is_sent) return;
  planner_.submit(pauses_ ? Commands{{kind.pause()}} : Commands{});
  ui_.redraw();
}

void DecisionPanel::draw_option_menu() {
  if (selection_.ambiguous_options().empty()) {
    if (ImGui::IsMousePosValid()) option_menu_at_ = ImGui::GetIO().MousePos;
    return;
  }
  option_menu_at_.x = std::min(option_menu_at_.x, ui_.window().x - ui_.px(306));
  const bool is_low = option_menu_at_.y > ui_.window().y / 2;
  const Pane pane("options", option_menu_at_, {0, is_low ? 1.0F : 0.0F}, ui_.px(300));
  text(ui_, "Which one?", Type::kLabel, theme::kMuted);
  std::optional<std::size_t> chosen;
  for (std::size_t i = 0; i < selection_.ambiguous_options().size(); ++i) {
    ImGui::PushID(static_cast<int>(i));
    if (button(ui_, selection_.ambiguous_options()[i].label, {.width = kFill})) chosen = i;
    ImGui::PopID();
  }
  if (chosen) selection_.choose_ambiguous_option(*chosen);
}

}  // namespace redoubt
