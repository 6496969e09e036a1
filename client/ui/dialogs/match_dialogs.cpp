#include "client/ui/dialogs/match_dialogs.hpp"

#include <algorithm>
#include <array>
#include <span>

#include <fmt/core.h>

#include "client/ui/painters/player_names.hpp"

namespace redoubt {
namespace {

using Control = std::pair<const char*, const char*>;

constexpr auto kMouseControls = std::to_array<Control>({
    {"Click a piece", "Select it; click more there to add them"},
    {"Click a place", "Send the selection there, or select all there"},
    {"Click a planned piece", "Take its order back"},
    {"Shift+click, Shift+drag", "Select pieces in several places"},
    {"Right-click, Esc", "Let go of the selection"},
    {"Drag, arrow keys", "Move the board"},
    {"Wheel, + and –", "Zoom"},
    {"F", "Show the whole board"},
    {"S", "Suggest a plan"},
    {"Ctrl+Z, Ctrl+Y", "Undo, redo"},
    {"Delete", "Clear the plan"},
    {"N", "Select the next idle piece"},
    {"1 to 9", "Open one of the game's pages"},
    {"Ctrl+G", "Go: carry out the plan without ending the turn"},
    {"Ctrl+Enter", "Commit, or end the turn"},
    {"Enter", "Chat"},
    {"Space", "Skip the animation; pause a replay"},
    {"R", "Replay since your last turn"},
    {"B", "Watch the latest battle report"},
    {"Tab", "Switch between orders, log and chat"},
    {"F1, K, Esc", "Rules, these controls, the menu"},
});

constexpr auto kTouchControls = std::to_array<Control>({
    {"Tap a piece", "Select it; tap more there to add them"},
    {"Tap a place", "Send the selection there, or select all there"},
    {"Tap it again", "Take a planned piece's order back"},
    {"Press and hold",
     "Read about a place, a piece or a button, and see a route before you order it"},
    {"Drag", "Move the board, or scroll a list"},
    {"Pinch", "Zoom"},
});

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

void draw_audit(Ui& ui, const std::optional<MatchAudit>& audit) {
  const auto draw = [&](const MatchAudit::Finding& finding) {
    constexpr std::array kColours{theme::kGood, theme::kMuted, theme::kDanger};
    text(ui, finding.words, Type::kSmall, kColours.at(finding.kind));
  };
  if (!audit || !audit->dice()) return draw({MatchAudit::Finding::kUnknown, "Checking the dice…"});
  draw(*audit->dice());
  if (!audit->is_done())
    return draw({MatchAudit::Finding::kUnknown, "Playing the match again by the rules…"});
  if (audit->dice()->kind == MatchAudit::Finding::kFailed) return;
  const std::string fingerprint = audit->fingerprint().substr(0, 16);
  if (audit->rules()) {
    draw({audit->rules()->kind,
          fmt::format("{} Fingerprint: {}", audit->rules()->words, fingerprint)});
  } else {
    draw({MatchAudit::Finding::kUnknown,
          "The desktop client also plays a match again by the rules. For this seat it must show "
          "the fingerprint " +
              fingerprint});
  }
}

void draw_standings(Ui& ui, const Scene& scene, const Result& result) {
  std::vector<Seat> seats;
  for (const Seat seat :
       IdRange<Seat>(static_cast<std::size_t>(scene.legend.catalogue().sides_size())))
    seats.push_back(seat);
  const auto has_won = [&](Seat seat) { return std::ranges::count(result.winners, seat) > 0; };
  const auto score = [&](Seat seat) {
    return index_of(seat) < result.scores.size() ? result.scores[index_of(seat)] : 0;
  };
  std::ranges::stable_sort(seats, std::greater(),
                           [&](Seat seat) { return std::pair(has_won(seat), score(seat)); });
  const float left = ImGui::GetCursorPosX();
  const float column = std::min(176.0F, room_left(ui) * 0.4F);
  for (const Seat seat : seats) {
    emblem(ui, scene.legend.side(seat), 20);
    ImGui::SameLine();
    line(ui, scene.legend.side(seat).name(), Type::kStrong,
         has_won(seat) ? theme::kAccent : theme::kText, column - 34);
    ImGui::SameLine(left + ui.px(column));
    line(ui, who_plays(scene.link, seat), Type::kBody, theme::kMuted, column - 40);
    if (score(seat) == 0) continue;
    ImGui::SameLine(left + ui.px(2 * column - 30));
    line(ui, fmt::format("{} points", score(seat)));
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
  if (offers_other_device) entry("Use on another device", DialogClick::kOtherDevice);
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

DialogClick draw_keys_dialog(Ui& ui) {
  const Dialog dialog(ui, "keys", 560);
  const bool closes = dialog_heading(ui, "Controls");
  for (const auto& [keys, meaning] :
       ui.is_touch() ? std::span<const Control>(kTouchControls) : kMouseControls) {
    const float indent = ImGui::GetCursorPosX() + ui.px(ui.window().x < ui.px(560) ? 140 : 196);
    line(ui, keys, Type::kStrong, theme::kText, 190);
    ImGui::SameLine(indent);
    text(ui, meaning, Type::kBody, theme::kMuted);
  }
  return close_if(closes);
}

DialogClick draw_result_dialog(Ui& ui, const Scene& scene, const std::optional<MatchAudit>& audit) {
  const Result& result = *scene.link.view().status.result;
  const Dialog dialog(ui, "result", 560);
  const bool has_won = std::ranges::count(result.winners, scene.link.seat()) > 0;
  const char* verdict =
      has_won ? "Victory"
              : (is_player(scene.link.seat()) && !result.winners.empty() ? "Defeat" : "The end");
  centred(ui, verdict, ui.window().y < ui.px(480) ? Type::kTitle : Type::kDisplay,
          has_won ? theme::kAccent : theme::kText);
  ui.mark("result", result.winner, item_rect());
  centred(ui, result.text);
  gap(ui, 6);
  draw_standings(ui, scene, result);
  gap(ui, 6);
  draw_audit(ui, audit);
  gap(ui, 2);
  DialogClick click = DialogClick::kNothing;
  if (button(ui, "Watch it all",
             {.height = 36, .icon = "play", .tip = "The whole match, with the fog lifted"}))
    click = DialogClick::kReplay;
  ImGui::SameLine();
  if (button(ui, "See the board", {.height = 36})) click = DialogClick::kClose;
  same_line_if_room(ui.px(150), ui.px(8));
  if (is_player(scene.link.seat())) {
    const bool is_offered = !scene.link.match().rematch().empty();
    const ButtonLook look{.height = 36, .enabled = scene.link.is_joined()};
    if (button(ui, is_offered ? "Join the rematch" : "Rematch", look))
      click = DialogClick::kRematch;
    same_line_if_room(ui.px(70), ui.px(8));
  }
  if (button(ui, "Leave", {.tone = ButtonLook::kPrimary, .width = kFill, .height = 36}))
    click = DialogClick::kLeave;
  return click;
}

}  // namespace redoubt
