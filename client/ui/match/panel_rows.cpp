#include "client/ui/match/panel_rows.hpp"

#include <algorithm>

#include "client/ui/match/form_fields.hpp"

namespace redoubt {
namespace {

void draw_progress(Ui& ui, std::uint32_t percent) {
  ImGui::Dummy({ImGui::GetContentRegionAvail().x, ui.px(5)});
  const Rect bar = item_rect();
  const float done = bar.size().x * static_cast<float>(std::min(percent, 100U)) / 100;
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(bar.low, bar.high, theme::kLine, ui.px(2));
  if (done > 0) list.AddRectFilled(bar.low, {bar.low.x + done, bar.high.y}, theme::kGood, ui.px(2));
}

/// A short label and a short text share a line, which halves the height of a table of figures.
void draw_row_words(Ui& ui, const Panel::Row& row) {
  const float room = ImGui::GetContentRegionAvail().x;
  const float label = text_size(*ui.fonts().font(Type::kLabel), row.label).x;
  const float words = text_size(*ui.fonts().font(Type::kSmall), row.text).x;
  const float indent = std::max(label + ui.px(10), std::min(ui.px(104), room - words));
  if (!row.label.empty()) text(ui, row.label, Type::kLabel);
  if (row.text.empty()) return;
  if (!row.label.empty() && indent + words <= room) ImGui::SameLine(0, indent - label);
  text(ui, row.text, Type::kSmall,
       row.warning ? theme::kAccent : mix(theme::kMuted, theme::kText, 0.6F));
}

bool is_control(const Option& option) {
  return option.row && option.fields.size() == 1 && option.fields[0].number &&
         !option.commands.empty() && option.replaces;
}

}  // namespace

void PanelRows::draw(const Scene& scene, const Panel& panel, PanelPointing& pointing) {
  if (turning_ && turning_->is_released && hand_.is_settled()) turning_.reset();
  ImGui::PushID(static_cast<int>(panel.id));
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ui_.px(4, 3));
  const bool is_page = !panel.tab.empty() || panel.place != kNowhere;
  text(ui_, panel.title, is_page ? Type::kStrong : Type::kLabel,
       is_page ? theme::kAccent : theme::kMuted);
  ui_.mark("panel", panel.title, item_rect());
  for (std::uint32_t index = 0; index < panel.rows.size(); ++index) {
    const Panel::Row& row = panel.rows[index];
    ImGui::PushID(static_cast<int>(index));
    ImGui::BeginGroup();
    draw_row_words(ui_, row);
    if (row.progress) draw_progress(ui_, *row.progress);
    ImGui::EndGroup();
    if (ImGui::IsItemVisible()) ui_.mark("row", row.label, item_rect());
    pointing.note(row.places);
    draw_options(scene, panel, index);
    ImGui::PopID();
  }
  draw_options(scene, panel, std::nullopt);
  gap(ui_, 2);
  ImGui::PopStyleVar();
  ImGui::PopID();
}

void PanelRows::draw_options(const Scene& scene, const Panel& panel,
                             std::optional<std::uint32_t> row) {
  if (scene.preview() == nullptr) return;
  std::vector<const Option*> buttons;
  for (const Option& option : scene.preview()->options.options) {
    if (option.panel != panel.id || option.row != row) continue;
    if (is_control(option)) {
      draw_control(option, option.label);
    } else {
      buttons.push_back(&option);
    }
  }
  draw_buttons(buttons, row ? 22 : 26);
}

void PanelRows::draw_control(const Option& option, std::string_view name) {
  ImGui::PushID(name.data(), name.data() + name.size());
  const ImGuiID control = ImGui::GetID("control");
  const bool is_turning = turning_ && turning_->control == control;
  Command command = is_turning ? turning_->command : option.commands.back();
  const FormField& field = option.fields[0];
  if (!field.label.empty()) draw_field_label(ui_, field, 84);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, ui_.px(6, 2));
  const FieldEdit edit = draw_field(ui_, field, name, command);
  ImGui::PopStyleVar();
  tooltip(ui_, option.about);
  if (edit != FieldEdit::kNone) turning_ = {control, command, edit == FieldEdit::kFinished};
  if (edit == FieldEdit::kFinished) {
    Option chosen = option;
    chosen.commands.back() = command;
    hand_.take(std::move(chosen));
  }
  ImGui::PopID();
}

void PanelRows::draw_buttons(std::span<const Option* const> options, float height) {
  for (const Option* const& option : options) {
    const std::string label = option->label + (option->fields.empty() ? "" : "…");
    const float width = text_size(*ui_.fonts().font(Type::kStrong), label).x + ui_.px(24);
    if (&option != options.data()) {
      ImGui::SameLine(0, ui_.px(4));
      if (ImGui::GetContentRegionAvail().x < width) ImGui::NewLine();
    }
    const bool is_possible = option->unavailable.empty() && !option->commands.empty();
    const std::string tip =
        option->about + (option->about.empty() || is_possible ? "" : "\n") + option->unavailable;
    ImGui::PushID(static_cast<int>(&option - options.data()));
    if (button(ui_, label, {.height = height, .enabled = is_possible, .tip = tip})) {
      option->fields.empty() ? hand_.take(*option) : form_.open(*option);
    }
    ImGui::PopID();
  }
}

}  // namespace redoubt
