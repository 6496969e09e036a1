#include "client/ui/menus/page.hpp"

#include <algorithm>
#include <cmath>

namespace redoubt {

Page::Page(Ui& ui, std::string_view title, float width, bool is_covered) {
  const float margin = ui.px(ui.is_compact() ? 8 : 28);
  const float column = std::min(ui.px(width), ui.window().x - 2 * margin);
  const float left = std::floor((ui.window().x - column) / 2);
  const float height = std::min(ui.window().y, ui.px(ui.is_touch() ? 1200 : 860));
  const float top = std::floor((ui.window().y - height) / 2) + margin;
  // Escape first closes a list that has dropped down, or leaves a field.
  const bool is_busy = is_covered || ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
  ImGui::SetNextWindowPos({left, top});
  ImGui::SetNextWindowSize({column, height - 2 * margin});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
  ImGui::Begin("page", nullptr,
               ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoBringToFrontOnFocus);
  ImGui::PopStyleVar();

  wants_back_ = button(ui, "Back", {.height = 40, .icon = "back", .icon_only = true}) ||
                (!is_busy && ui.pressed(Key::kEscape));
  ImGui::SameLine(0, ui.px(16));
  ImGui::SetCursorPosY(ImGui::GetCursorPosY() + ui.px(ui.is_compact() ? 10 : 4));
  line(ui, title, ui.is_compact() ? Type::kHeading : Type::kTitle);
  if (!ui.is_compact()) gap(ui, 4);
}

Page::~Page() { ImGui::End(); }

Card::Card(Ui& ui, const char* id, ImVec2 size_pixels, ImVec2 padding) {
  ImGui::PushStyleColor(ImGuiCol_ChildBg, theme::kPanel);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding,
                      ui.is_compact() ? ui.px(12, 12) : ui.px(padding.x, padding.y));
  ImGui::PushStyleVar(ImGuiStyleVar_ChildRounding, ui.px(10));
  ImGui::BeginChild(id, size_pixels, false, ImGuiWindowFlags_AlwaysUseWindowPadding);
  ImGui::PopStyleVar(2);
  ImGui::PopStyleColor();
}

RowSpacing::RowSpacing(Ui& ui, bool is_tight) {
  const ImGuiStyle& style = ImGui::GetStyle();
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding,
                      is_tight && !ui.is_touch() ? ui.px(8, 4) : style.FramePadding);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, is_tight ? ui.px(8, 3) : style.ItemSpacing);
}

float row_height(const Ui& ui) { return ImGui::GetFrameHeight() / ui.scale(); }

void caption(Ui& ui, std::string_view words) { text(ui, words, Type::kStrong, theme::kMuted); }

void row_label(Ui& ui, std::string_view words, float width) {
  const float start = ImGui::GetCursorPosX();
  ImGui::AlignTextToFramePadding();
  line(ui, words, Type::kBody, theme::kText, width - 8);
  ImGui::SameLine();
  ImGui::SetCursorPosX(start + ui.px(width));
}

void side_label(Ui& ui, const pb::Side& side, float width) {
  const float size = std::min(row_height(ui) - 1, ui.is_compact() ? 24.0F : 30.0F);
  ImGui::Dummy({ui.px(size), ImGui::GetFrameHeight()});
  draw_emblem(ui, *ImGui::GetWindowDrawList(), side, item_rect().middle(), ui.px(size) / 2);
  ImGui::SameLine(0, ui.px(10));
  row_label(ui, side.name(), width - size - 10);
}

void align_right(Ui& ui, float width) {
  const float spare = ImGui::GetContentRegionAvail().x - ui.px(width);
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(0.0F, spare));
}

void describe(Ui& ui, const Problem& problem) {
  icon(ui, "warning", 22, theme::kDanger);
  ImGui::SameLine(0, ui.px(10));
  ImGui::BeginGroup();
  text(ui, problem.title, Type::kHeading);
  text(ui, problem.cause);
  if (!problem.is_final) {
    text(ui, "Is the address right, and the server running? Still trying…", Type::kBody,
         theme::kMuted);
  }
  ImGui::EndGroup();
}

bool draw_wait(Ui& ui, std::string_view doing, const std::optional<Problem>& problem,
               bool is_covered) {
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ui.px(28, 24));
  const Pane pane(problem ? "problem" : "wait", ui.window() * 0.5F, {0.5F, 0.5F},
                  std::min(ui.px(problem ? 560 : 320), ui.window().x - ui.px(12)),
                  problem ? 0 : ImGuiWindowFlags_NoBackground);
  ImGui::PopStyleVar();
  if (problem) {
    describe(ui, *problem);
    gap(ui, 8);
    align_right(ui, 120);
  } else {
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, ui.px(72)});
    ui.draw_art(*ImGui::GetWindowDrawList(), "icons/logo", item_rect().middle(), ui.px(64),
                theme::kAccent);
    centred(ui, doing, Type::kHeading);
    gap(ui, 8);
    align_right(ui, 192);
  }
  return button(ui, problem ? "Back" : "Cancel", {.width = 120, .height = 36}) ||
         (!is_covered && ui.pressed(Key::kEscape));
}

bool draw_notice(Ui& ui, const Problem& notice) {
  const Dialog dialog(ui, "notice", 560);
  describe(ui, notice);
  gap(ui, 8);
  align_right(ui, 120);
  return button(ui, "OK", {.tone = ButtonLook::kPrimary, .width = 120, .height = 36}) ||
         ui.pressed(Key::kEscape) || ui.pressed(Key::kEnter);
}

}  // namespace redoubt
