#include "client/ui/dialogs/match_dialogs.hpp"

#include <algorithm>
#include <array>
#include <span>

namespace redoubt {
namespace {

struct Control {
  enum Need { kNothing, kPages, kPauses, kReports, kAllies };
  const char* keys;
  const char* meaning;
  Need need = kNothing;
};

constexpr auto kMouseControls = std::to_array<Control>({
    {"Click a piece", "Select it; click more there to add them"},
    {"Click a place", "Send the selection there, or select all there"},
    {"Drag a piece", "Send it, or the selection that it is in"},
    {"Click a planned piece", "Take its order back"},
    {"Shift+click, Shift+drag", "Select pieces in several places"},
    {"Right-click, Esc", "Let go of the selection"},
    {"Drag, arrow keys", "Move the board"},
    {"Wheel, + and –", "Zoom"},
    {"F", "Show the whole board"},
    {"S", "Suggest a plan"},
    {"Ctrl+Z, Ctrl+Y", "Undo, redo"},
    {"Delete", "Clear the plan"},
    {"N, A", "Select the next idle piece; add another from its place"},
    {"T, Shift+T, Space", "The next or previous lit place; send the selection there"},
    {"1 to 9", "Open one of the pages above the board", Control::kPages},
    {"Ctrl+G", "Go: carry out the plan without ending the turn", Control::kPauses},
    {"Ctrl+Enter", "Commit, or end the turn"},
    {"Enter", "Chat"},
    {"P", "Ping the place under the pointer, for your allies", Control::kAllies},
    {"Space", "Skip the animation; pause a replay"},
    {"R", "Replay since your last turn"},
    {"B", "Watch the latest battle report", Control::kReports},
    {"Tab", "Switch between orders, log and chat"},
    {"F1, K, Esc", "Rules, these controls, the menu"},
    {"F11", "Fullscreen"},
});

constexpr auto kTouchControls = std::to_array<Control>({
    {"Tap a piece", "Select it; tap more there to add them"},
    {"Tap a place", "Send the selection there, or select all there"},
    {"Drag a selected piece", "Send the selection"},
    {"Tap it again", "Take a planned piece's order back"},
    {"Press and hold",
     "Read about a place, a piece or a button, and see a route before you order it"},
    {"Drag", "Move the board, or scroll a list"},
    {"Pinch", "Zoom"},
});

bool applies(const Control& control, const Scene& scene) {
  const pb::Catalogue& game = scene.legend.catalogue();
  switch (control.need) {
    case Control::kPages:
      return std::ranges::any_of(game.events(), &pb::EventKind::is_notable) ||
             std::ranges::any_of(scene.view.panels,
                                 [](const Panel& panel) { return !panel.tab.empty(); });
    case Control::kPauses:
      return std::ranges::any_of(game.decisions(), &pb::DecisionKind::has_pause);
    case Control::kReports:
      return std::ranges::count(game.events(), pb::EventKind::BATTLE, &pb::EventKind::effect) > 0;
    case Control::kAllies:
      return scene.link.signals().has_audience();
    case Control::kNothing:
      break;
  }
  return true;
}

DialogClick close_if(bool closes) { return closes ? DialogClick::kClose : DialogClick::kNothing; }

void draw_key_to_board(Ui& ui, const Scene& scene) {
  const auto entry = [&](const pb::Term& term) {
    ImGui::SameLine();
    ImGui::BeginGroup();
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(0, 0));
    text(ui, term.name(), Type::kLabel);
    text(ui, term.about(), Type::kSmall, theme::kMuted);
    ImGui::PopStyleVar();
    ImGui::EndGroup();
    gap(ui, 0);
  };
  const pb::Catalogue& catalogue = scene.legend.catalogue();
  for (const KindId kind : IdRange<KindId>(static_cast<std::size_t>(catalogue.kinds_size()))) {
    scene.legend.piece_icon(ui, kind, is_player(scene.link.seat()) ? scene.link.seat() : Seat{0},
                            30);
    entry(scene.legend.kind(kind));
  }
  for (const pb::Term& mark : catalogue.marks()) {
    ImGui::Dummy(ui.px(30, 30));
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImVec2 at = item_rect().middle();
    if (!ui.draw_art(list, "marks/" + mark.key(), at, ui.px(24), theme::kText) &&
        !mark.colour().empty())
      list.AddNgonFilled(at, ui.px(7), parse_colour(mark.colour()), 4);
    entry(mark);
  }
}

}  // namespace

DialogClick draw_menu_dialog(Ui& ui, const Scene& scene, bool offers_other_device) {
  // A sideways phone has room only for two columns.
  const bool has_columns = ui.window().y < ui.px(560);
  const Dialog dialog(ui, "match menu", has_columns ? 500 : 340);
  DialogClick click = close_if(dialog_heading(ui, scene.legend.catalogue().name()));
  text(ui, "Every turn is saved as it is played. You can leave, and come back through My games.",
       Type::kSmall, theme::kMuted);
  const float width = has_columns ? room_left(ui) / 2 - 4 : room_left(ui);
  const auto entry = [&](const char* label, DialogClick meaning) {
    const bool is_first = meaning == DialogClick::kClose;
    if (!is_first) same_line_if_room(ui.px(width) - 2, ui.px(8));
    if (button(ui, label,
               {.tone = is_first ? ButtonLook::kPrimary : ButtonLook::kPlain,
                .width = width,
                .height = 36}))
      click = meaning;
  };
  entry("Back to the match", DialogClick::kClose);
  if (ui.is_compact()) {
    entry("Rules", DialogClick::kRules);
    entry("Controls", DialogClick::kControls);
    entry("Replay", DialogClick::kReplay);
  }
  entry("Players and resigning", DialogClick::kPlayers);
  entry("Invite link", DialogClick::kInvite);
  if (offers_other_device) {
    entry("Turn alerts", DialogClick::kAlerts);
    entry("Use on another device", DialogClick::kOtherDevice);
  }
  entry("Settings", DialogClick::kSettings);
  entry("Leave", DialogClick::kLeave);
  return click;
}

DialogClick draw_rules_dialog(Ui& ui, const Scene& scene) {
  const Dialog dialog(ui, "rules", 940);
  const bool closes = dialog_heading(ui, "How to play " + scene.legend.catalogue().name());
  const float height = ui.window().y * 0.96F - ui.px(100);
  const bool has_columns = ui.window().x > ui.px(700);
  ImGui::BeginChild("page", {has_columns ? ImGui::GetContentRegionAvail().x * 0.62F : 0, height});
  prose(ui, scene.legend.catalogue().help());
  if (has_columns) {
    ImGui::EndChild();
    ImGui::SameLine(0, ui.px(20));
    ImGui::BeginChild("key", {0, height});
  }
  draw_key_to_board(ui, scene);
  ImGui::EndChild();
  return close_if(closes);
}

DialogClick draw_keys_dialog(Ui& ui, const Scene& scene) {
  const Dialog dialog(ui, "keys", 560);
  const bool closes = dialog_heading(ui, "Controls");
  for (const Control& control :
       ui.is_touch() ? std::span<const Control>(kTouchControls) : kMouseControls) {
    if (!applies(control, scene)) continue;
    const float indent = ImGui::GetCursorPosX() + ui.px(ui.window().x < ui.px(560) ? 140 : 196);
    line(ui, control.keys, Type::kStrong, theme::kText, 190);
    ImGui::SameLine(indent);
    text(ui, control.meaning, Type::kBody, theme::kMuted);
  }
  return close_if(closes);
}

}  // namespace redoubt
