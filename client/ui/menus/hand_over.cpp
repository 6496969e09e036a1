#include "client/ui/menus/hand_over.hpp"

#include <fmt/core.h>

#include "client/link/entry_of.hpp"
#include "client/ui/kit/widgets.hpp"

namespace redoubt {
namespace {

const pb::Side& own_side(const SeatLink& link) {
  return entry_of(link.catalogue().sides(), link.seat());
}

const std::string& own_name(const SeatLink& link) {
  const auto number = static_cast<int>(index_of(link.seat()));
  return number < link.match().seats_size() ? link.match().seats(number).player()
                                            : own_side(link).name();
}

bool draw_call(Ui& ui, const SeatLink& link) {
  ImGui::Dummy({ImGui::GetContentRegionAvail().x, ui.px(112)});
  ui.mark("hand-over", own_name(link), item_rect());
  draw_emblem(ui, *ImGui::GetWindowDrawList(), own_side(link), item_rect().middle(), ui.px(48));
  centred(ui, "Pass the screen to", Type::kBody, theme::kMuted);
  centred(ui, own_name(link), Type::kTitle);
  centred(ui, fmt::format("{}  ·  round {}", own_side(link).name(), link.view().status.round),
          Type::kBody, theme::kMuted);
  gap(ui, 16);
  return button(ui, "Show my board", {.tone = ButtonLook::kPrimary, .width = kFill, .height = 48});
}

}  // namespace

HandOverAnswer draw_hand_over(Ui& ui, std::span<MatchLink* const> seats,
                              std::optional<std::size_t> called) {
  const Pane pane("hand-over", ui.window() * 0.5F, {0.5F, 0.5F}, ui.px(400),
                  ImGuiWindowFlags_NoBackground);
  HandOverAnswer answer;
  if (called) {
    if (draw_call(ui, seats[*called]->seat())) answer.claimed = called;
  } else {
    centred(ui, "Waiting for the others", Type::kTitle);
    centred(ui, "Nobody at this screen has to move yet.", Type::kBody, theme::kMuted);
    gap(ui, 16);
    for (std::size_t at = 0; at < seats.size(); ++at) {
      const SeatLink& link = seats[at]->seat();
      emblem(ui, own_side(link), 40);
      ImGui::SameLine();
      ImGui::PushID(static_cast<int>(at));
      if (button(ui, "Look as " + own_name(link), {.width = kFill, .height = 40}))
        answer.claimed = at;
      ImGui::PopID();
    }
  }
  answer.leaves =
      button(ui, "Main menu", {.tone = ButtonLook::kQuiet, .width = kFill, .height = 40});
  return answer;
}

}  // namespace redoubt
