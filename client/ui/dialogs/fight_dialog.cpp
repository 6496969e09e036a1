#include "client/ui/dialogs/fight_dialog.hpp"

#include <fmt/core.h>

#include "client/play/turn_summary.hpp"
#include "client/ui/dialogs/battle_dialog.hpp"

namespace redoubt {
namespace {

/// What the board has at the event's place, such as " City."
std::string ground_of(const Scene& scene, const Event& event) {
  if (event.places.empty()) return {};
  const pb::BoardPlace& place = entry_of(scene.link.board()->places(), event.places.back());
  std::string words;
  const auto add = [&](const std::string& key) {
    if (const std::string& name = scene.legend.mark(key).name(); !name.empty())
      words += " " + name + ".";
  };
  add(place.terrain());
  for (const pb::Feature& feature : place.features()) add(feature.kind());
  return words;
}

void draw_shot_row(Ui& ui, const Scene& scene, const Event& event) {
  const Lexicon& lexicon = scene.link.lexicon();
  const bool hits =
      entry_of(scene.legend.catalogue().events(), event.kind).effect() == pb::EventKind::HIT;
  const auto side = lexicon.argument(event, "side");
  if (const auto kind = lexicon.argument(event, "kind"); side && kind) {
    scene.legend.piece_icon(ui, static_cast<KindId>(*kind), static_cast<Seat>(*side), 24);
    ImGui::SameLine();
  }
  ImDrawList& list = *ImGui::GetWindowDrawList();
  for (const Roll& roll : event.rolls) {
    ImGui::Dummy(ui.px(54, 24));
    const Rect die{item_rect().low, item_rect().low + ui.px(24, 24)};
    list.AddRectFilled(die.low, die.high, hits ? theme::kWhite : theme::kRaised, ui.px(5));
    draw_text(list, *ui.fonts().font(Type::kStrong), die.middle(),
              hits ? theme::kAttack : theme::kText, std::to_string(roll.value), {0.5F, 0.5F});
    draw_text(list, *ui.fonts().font(Type::kSmall), {die.high.x + ui.px(4), die.middle().y},
              theme::kMuted, fmt::format("d{}", roll.sides), {0, 0.5F});
    ui.mark("die", std::to_string(roll.value), die);
    ImGui::SameLine();
  }
  ImGui::SetCursorPosY(ImGui::GetCursorPosY() + ui.px(3));
  text(ui, lexicon.describe(event), Type::kSmall, hits ? theme::kText : theme::kMuted);
}

}  // namespace

bool draw_fight_dialog(Ui& ui, const Scene& scene, std::span<const EventLog::Entry> fight) {
  const SeatLink& link = scene.link;
  const Event& opening = fight.front().event;
  const Dialog dialog(ui, "fight", 520);
  const bool closes = dialog_heading(ui, battle_title(scene, opening));
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ui.px(8, 4));
  text(ui, link.lexicon().describe(opening) + ground_of(scene, opening));
  std::optional<std::uint32_t> purpose;
  for (const EventLog::Entry& entry : fight.subspan(1)) {
    const Event& event = entry.event;
    if (event.rolls.empty()) {
      text(ui, link.lexicon().describe(event), Type::kSmall, theme::kMuted);
      continue;
    }
    if (const std::uint32_t now = event.rolls[0].stream.purpose;
        std::exchange(purpose, now) != now) {
      const pb::Term& term = entry_of(link.catalogue().purposes(), now);
      gap(ui, 2);
      text(ui, term.name(), Type::kStrong, theme::kAccent);
      text(ui, term.about(), Type::kSmall, theme::kMuted);
    }
    draw_shot_row(ui, scene, event);
  }
  gap(ui, 2);
  text(ui, "Casualties", Type::kStrong, theme::kAccent);
  const std::string losses =
      summarise_losses(link.catalogue(), *link.board(), link.lexicon(), fight, link.seat());
  text(ui, losses.empty() ? "None." : losses);
  ImGui::PopStyleVar();
  return closes;
}

}  // namespace redoubt
