#include "client/ui/menus/match_rows.hpp"

#include <fmt/core.h>

#include "client/ui/kit/capitals.hpp"
#include "client/ui/kit/durations.hpp"
#include "client/ui/kit/text_field.hpp"
#include "client/ui/menus/page.hpp"

namespace redoubt {
namespace {

void draw_duration(Ui& ui, std::string_view name, const char* unset,
                   const std::vector<std::uint32_t>& lengths, std::uint32_t seconds,
                   RowWidths widths, const std::function<void(std::uint32_t)>& set) {
  std::vector<std::string> names;
  names.reserve(lengths.size());
  for (const std::uint32_t length : lengths)
    names.push_back(length == 0 ? unset : duration_words(length));
  auto chosen = static_cast<std::size_t>(std::ranges::find(lengths, seconds) - lengths.begin()) %
                lengths.size();
  row_label(ui, name, widths.label);
  if (choice(ui, name, chosen, names, widths.field)) set(lengths[chosen]);
}

void draw_audience(Ui& ui, pb::Arrangement& arrangement, RowWidths widths, bool has_webhook) {
  const auto draw_switch = [&](const char* name, bool is_on, const char* if_on,
                               const char* if_off) {
    row_label(ui, name, widths.label);
    toggle(ui, name, is_on);
    ImGui::SameLine();
    ImGui::AlignTextToFramePadding();
    line(ui, is_on ? if_on : if_off, Type::kBody, theme::kMuted);
    return is_on;
  };
  arrangement.set_listed(
      draw_switch("Public", arrangement.listed(), "Anyone can find it", "Only by its link"));
  if (has_webhook && !arrangement.listed()) {
    arrangement.set_announced(
        draw_switch("Post turns", arrangement.announced(), "In the host's chat", "Nowhere"));
    tooltip(ui, "Each post in the host's Discord or Slack channel has this match's link.");
  }
  const std::vector<std::uint32_t> delays{0, 1, 2, 3, 5, 10};
  std::vector<std::string> names{"What is public", "All, a round late"};
  for (const std::uint32_t rounds : std::span(delays).subspan(2))
    names.push_back(fmt::format("All, {} rounds late", rounds));
  auto chosen = static_cast<std::size_t>(std::ranges::find(delays, arrangement.late_rounds()) -
                                         delays.begin()) %
                delays.size();
  row_label(ui, "Spectators see", widths.label);
  choice(ui, "Spectators see", chosen, names);
  arrangement.set_late_rounds(delays[chosen]);
  tooltip(ui, "A player can also watch, and would see the same.");
}

}  // namespace

void draw_seat_choice(Ui& ui, const pb::Catalogue& catalogue, const pb::Side& side,
                      MatchPlan::SeatChoice& seat_choice, RowWidths widths) {
  using SeatChoice = MatchPlan::SeatChoice;
  static const std::vector<std::string> kinds{"Human here", "Open seat", "Bot"};
  // On a phone the side's name has a line of its own, above the two fields.
  if (widths.field == kFill) {
    emblem(ui, side, 18);
    ImGui::SameLine();
    line(ui, side.name(), Type::kStrong);
    widths.field = room_left(ui) / 2 - 4;
  } else {
    side_label(ui, side, widths.label);
  }
  std::size_t kind = seat_choice.kind;
  if (choice(ui, side.name(), kind, kinds, widths.field))
    seat_choice.kind = static_cast<SeatChoice::Kind>(kind);
  ImGui::SameLine();
  if (seat_choice.kind == SeatChoice::kHuman) {
    text_field(ui, side.name(), seat_choice.name, {"Your name"});
  } else if (seat_choice.kind == SeatChoice::kOpen) {
    ImGui::AlignTextToFramePadding();
    line(ui, "For a guest", Type::kBody, theme::kMuted);
  } else {
    const auto& levels = catalogue.levels();
    std::vector<std::string> names;
    for (const std::string& level : levels) names.push_back(capitalised(level));
    auto level =
        static_cast<std::size_t>(std::ranges::find(levels, seat_choice.level) - levels.begin());
    if (choice(ui, side.name() + " level", level, names))
      seat_choice.level = levels[static_cast<int>(level)];
  }
}

void draw_arrangement(Ui& ui, pb::Arrangement& arrangement, RowWidths widths, bool has_webhook) {
  const std::vector<std::uint32_t> lengths{0,    60,     120,    300,     900,
                                           3600, 43'200, 86'400, 259'200, 604'800};
  gap(ui, 8);
  caption(ui, "On the server");
  draw_audience(ui, arrangement, widths, has_webhook);
  draw_duration(ui, "Time for a turn", "No limit", lengths, arrangement.clock_s(), widths,
                [&](auto seconds) { arrangement.set_clock_s(seconds); });
  if (arrangement.clock_s() != 0) {
    const std::vector<std::string> endings{"Then default orders", "Then a bot plays"};
    widths.label < kWideRows.label ? row_label(ui, "", widths.label) : ImGui::SameLine();
    if (std::size_t ending = arrangement.clock_seats_bot() ? 1 : 0;
        choice(ui, "When time runs out", ending, endings)) {
      arrangement.set_clock_seats_bot(ending == 1);
    }
    return;
  }
  draw_duration(ui, "Absent after", "Server's choice", lengths, arrangement.absence_s(), widths,
                [&](auto seconds) { arrangement.set_absence_s(seconds); });
  tooltip(ui, "After this wait, any player may hand the seat to a bot until its owner returns.");
}

}  // namespace redoubt
