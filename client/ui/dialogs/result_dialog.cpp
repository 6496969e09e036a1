#include "client/ui/dialogs/result_dialog.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "client/ui/painters/player_names.hpp"

namespace redoubt {
namespace {

void draw_audit(Ui& ui, const std::optional<MatchAudit>& audit) {
  // The findings arrive one by one, and must not move the buttons.
  const float lines = ui.is_compact() ? 5 : 3;
  const LeastHeight room(lines * ui.fonts().font(Type::kSmall)->size() +
                         2 * ImGui::GetStyle().ItemSpacing.y);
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

/// A seat's person, even if a bot finished the match for them.
std::string who_played(const SeatLink& link, Seat seat) {
  const auto& info = entry_of(link.match().seats(), seat);
  if (info.player().empty()) return who_plays(link, seat);
  return (seat == link.seat() ? "You" : info.player()) + (info.resigned() ? ", resigned" : "");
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
  // A score that only repeats the sides' one counter is not shown twice.
  const auto& counters = scene.link.view().counters;
  const bool is_score_counted =
      first_counter_of_a_side(scene.link.view()) != nullptr &&
      std::ranges::all_of(counters, [&](const Counter& counter) {
        return counter.side == kNobody || counter.value == score(counter.side);
      });
  for (const Seat seat : seats) {
    emblem(ui, scene.legend.side(seat), 20);
    ImGui::SameLine();
    line(ui, scene.legend.side(seat).name(), Type::kStrong,
         has_won(seat) ? theme::kAccent : theme::kText, column - 34);
    ImGui::SameLine(left + ui.px(column));
    line(ui, who_played(scene.link, seat), Type::kBody, theme::kMuted, column - 40);
    std::vector<std::string> figures;
    if (score(seat) != 0 && !is_score_counted)
      figures.push_back(fmt::format("Points {}", score(seat)));
    for (const Counter& counter : scene.link.view().counters) {
      if (counter.side == seat && counter.text.empty())
        figures.push_back(fmt::format("{} {}", counter.label, counter.value));
    }
    if (figures.empty()) continue;
    ImGui::SameLine(left + ui.px(2 * column - 30));
    text(ui, fmt::format("{}", fmt::join(figures, ui.is_compact() ? "\n" : " · ")));
  }
}

/// It takes its room before the history has arrived, so that the buttons below do not move.
void draw_graph(Ui& ui, const Scene& scene, const std::optional<CounterHistory>& history) {
  const Counter* counter = first_counter_of_a_side(scene.link.view());
  if (counter == nullptr || scene.link.view().status.round < 2) return;
  text(ui, counter->label + ", round by round", Type::kLabel, theme::kMuted);
  ImGui::Dummy({ImGui::GetContentRegionAvail().x, ui.px(ui.window().y < ui.px(700) ? 84 : 130)});
  if (!history || !history->is_loaded()) return;
  const Rect plot{item_rect().low + ui.px(34, 8), item_rect().high - ui.px(12, 20)};
  const std::int64_t most = std::max<std::int64_t>(1, history->most());
  const std::uint32_t rounds = std::max(1U, history->last_round());
  const auto at = [&](std::uint32_t round, std::int64_t value) {
    return ImVec2(
        plot.low.x + plot.size().x * static_cast<float>(round) / static_cast<float>(rounds),
        plot.high.y - plot.size().y * static_cast<float>(std::max<std::int64_t>(0, value)) /
                          static_cast<float>(most));
  };
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const Font& font = *ui.fonts().font(Type::kSmall);
  for (const std::int64_t value : {std::int64_t{0}, most}) {
    list.AddLine(at(0, value), at(rounds, value), theme::kLine, ui.scale());
    draw_text(list, font, at(0, value) - ui.px(6, 0), theme::kMuted, std::to_string(value),
              {1, 0.5F});
  }
  draw_text(list, font, at(0, 0) + ui.px(0, 4), theme::kMuted, "Start");
  draw_text(list, font, at(rounds, 0) + ui.px(0, 4), theme::kMuted, fmt::format("Round {}", rounds),
            {1, 0});
  for (const auto& [side, values] : history->sides()) {
    std::vector<ImVec2> points;
    points.reserve(values.size());
    for (const auto& [round, value] : values) points.push_back(at(round, value));
    list.AddPolyline(points.data(), static_cast<int>(points.size()),
                     mix(scene.legend.colour(side), theme::kWhite, 0.2F), 0, ui.px(2));
    draw_emblem(ui, list, scene.legend.side(side), points.back(), ui.px(7));
  }
  ui.mark("graph", counter->label, plot);
}

DialogClick draw_next_lesson(Ui& ui, const Scene& scene) {
  const bool teaches_both = !scene.legend.catalogue().has_guide_panel();
  text(ui, teaches_both ? "What next? The other side has lessons of its own. After that you are "
                          "ready for the full board."
                        : "What next? You are ready for the full game.");
  const ButtonLook look{.tone = ButtonLook::kPrimary,
                        .width = teaches_both ? room_left(ui) / 2 - 4 : kFill,
                        .height = 36,
                        .enabled = scene.link.is_joined()};
  const bool swaps = teaches_both && button(ui, "Play the other side", look);
  if (teaches_both) ImGui::SameLine();
  if (button(ui, "Play the full game", look)) return DialogClick::kQuickGame;
  return swaps ? DialogClick::kSwappedRematch : DialogClick::kNothing;
}

}  // namespace

DialogClick draw_result_dialog(Ui& ui, const Scene& scene, const std::optional<MatchAudit>& audit,
                               const std::optional<CounterHistory>& history) {
  const Result& result = *scene.link.view().status.result;
  const Dialog dialog(ui, "result", 600);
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
  draw_graph(ui, scene, history);
  draw_audit(ui, audit);
  gap(ui, 2);
  const bool is_lesson = scene.legend.catalogue().teaches() && is_player(scene.link.seat());
  DialogClick click = is_lesson ? draw_next_lesson(ui, scene) : DialogClick::kNothing;
  if (button(ui, "Watch it all",
             {.height = 36, .icon = "play", .tip = "The whole match, with the fog lifted"}))
    click = DialogClick::kReplay;
  ImGui::SameLine();
  if (button(ui, "See the board", {.height = 36})) click = DialogClick::kClose;
  same_line_if_room(ui.px(150), ui.px(8));
  if (is_player(scene.link.seat())) {
    const bool is_offered = !scene.link.match().rematch().empty();
    const ButtonLook look{.height = 36, .enabled = scene.link.is_joined()};
    const char* joining =
        scene.link.match().rematch_swaps() ? "Join, sides swapped" : "Join the rematch";
    if (button(ui, is_offered ? joining : "Rematch", look)) click = DialogClick::kRematch;
    if (!is_offered && !is_lesson) {
      same_line_if_room(button_pixels(ui, "Swap sides", look), ui.px(8));
      if (button(ui, "Swap sides", look)) click = DialogClick::kSwappedRematch;
      tooltip(ui, "A rematch in which everyone plays another side");
    }
    same_line_if_room(ui.px(70), ui.px(8));
  }
  if (button(ui, "Leave",
             {.tone = is_lesson ? ButtonLook::kPlain : ButtonLook::kPrimary,
              .width = kFill,
              .height = 36}))
    click = DialogClick::kLeave;
  return click;
}

}  // namespace redoubt
