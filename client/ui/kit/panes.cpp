#include <imgui_internal.h>

#include "client/ui/kit/widgets.hpp"

namespace redoubt {
namespace {

constexpr ImGuiWindowFlags kBare = ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize |
                                   ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoSavedSettings |
                                   ImGuiWindowFlags_NoFocusOnAppearing;

void begin_card(const char* id, ImVec2 at, ImVec2 pivot, float width_pixels, ImGuiWindowFlags flags,
                float most_height = FLT_MAX) {
  const ImVec2 window = ImGui::GetIO().DisplaySize;
  const float width = std::min(width_pixels, window.x);
  ImGui::SetNextWindowPos(at, ImGuiCond_Always, pivot);
  ImGui::SetNextWindowSizeConstraints(
      {width, 0}, {width > 0 ? width : window.x, std::min(most_height, window.y * 0.96F)});
  ImGui::Begin(id, nullptr, kBare | ImGuiWindowFlags_AlwaysAutoResize | flags);
}

}  // namespace

Pane::Pane(const char* id, const Rect& where, ImGuiWindowFlags flags) {
  ImGui::SetNextWindowPos(where.low);
  ImGui::SetNextWindowSize(where.size());
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
  ImGui::Begin(id, nullptr, kBare | ImGuiWindowFlags_NoBringToFrontOnFocus | flags);
  ImGui::PopStyleVar();
}

Pane::Pane(const char* id, ImVec2 at, ImVec2 pivot, float width_pixels, ImGuiWindowFlags flags) {
  begin_card(id, at, pivot, width_pixels, flags);
}

Pane::Pane(const char* id, ImVec2 at, ImVec2 pivot, ImVec2 room_pixels) {
  begin_card(id, at, pivot, room_pixels.x, 0, room_pixels.y);
}

RightMargin::RightMargin(float pixels) : pixels_(pixels) {
  ImGui::GetCurrentWindow()->WorkRect.Max.x -= pixels;
  ImGui::GetCurrentWindow()->ContentRegionRect.Max.x -= pixels;
}

RightMargin::~RightMargin() {
  ImGui::GetCurrentWindow()->WorkRect.Max.x += pixels_;
  ImGui::GetCurrentWindow()->ContentRegionRect.Max.x += pixels_;
}

Dialog::Dialog(Ui& ui, const char* id, float width) {
  // A list that drops down from the dialog must stay above it.
  const auto raise = [] {
    if (!ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup))
      ImGui::BringWindowToDisplayFront(ImGui::GetCurrentWindow());
  };
  ImGui::PushStyleColor(ImGuiCol_WindowBg, faded(theme::kBackdrop, 0.72F));
  {
    const Pane backdrop("backdrop", {{0, 0}, ui.window()});
    raise();
  }
  ImGui::PopStyleColor();
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ui.is_compact() ? ui.px(14, 12) : ui.px(24, 20));
  begin_card(id, ui.window() * 0.5F, {0.5F, 0.5F},
             std::min(ui.px(width), ui.window().x - ui.px(12)), 0);
  ImGui::PopStyleVar();
  raise();
}

bool dialog_heading(Ui& ui, std::string_view words) {
  const ImVec2 start = ImGui::GetCursorPos();
  const float side = ui.target(24);
  const float room = room_left(ui) - side;
  ImGui::SetCursorPosY(start.y + ui.px((side - 22) / 2));
  line(ui, words, Type::kHeading, theme::kText, room - 4);
  ImGui::SetCursorPos(start + ui.px(room, 0));
  return button(ui, "Close",
                {.tone = ButtonLook::kQuiet, .height = side, .icon = "close", .icon_only = true});
}

}  // namespace redoubt
