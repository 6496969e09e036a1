#include "client/ui/panels/panel_rows.hpp"

#include <algorithm>

#include "client/ui/dialogs/form_fields.hpp"

namespace redoubt {
namespace {

constexpr float kRowButton = 20;
constexpr float kPanelButton = 26;
constexpr float kTwoLineButton = 36;
constexpr float kRowMark = 32;

std::vector<const Option*> options_of(const Scene& scene, const Panel& panel,
                                      std::optional<std::uint32_t> row) {
  std::vector<const Option*> found;
  if (scene.preview() == nullptr) return found;
  for (const Option& option : scene.preview()->options.options) {
    if (option.panel == panel.id && option.row == row) found.push_back(&option);
  }
  return found;
}

void draw_progress(Ui& ui, std::uint32_t percent) {
  ImGui::Dummy({ImGui::GetContentRegionAvail().x, ui.px(5)});
  const Rect bar = item_rect();
  const float done = bar.size().x * static_cast<float>(std::min(percent, 100U)) / 100;
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(bar.low, bar.high, theme::kLine, ui.px(2));
  if (done > 0) list.AddRectFilled(bar.low, {bar.low.x + done, bar.high.y}, theme::kGood, ui.px(2));
}

/// A short label and a short text share a line, which halves the height of a table of figures.
void draw_row_words(Ui& ui, const Panel::Row& row, float room) {
  const float label = text_size(*ui.fonts().font(Type::kLabel), row.label).x;
  const float words = text_size(*ui.fonts().font(Type::kSmall), row.text).x;
  const float indent = std::max(label + ui.px(10), std::min(ui.px(72), room - words));
  if (!row.label.empty()) text(ui, row.label, Type::kLabel);
  if (row.text.empty()) return;
  if (!row.label.empty() && indent + words <= room && row.text.find('\n') == std::string::npos)
    ImGui::SameLine(0, indent - label);
  text(ui, row.text, Type::kSmall,
       row.warning ? theme::kAccent : mix(theme::kMuted, theme::kText, 0.6F));
}

/// In the mark's colour, on a darker disc. The words of the row go beside it.
void draw_row_mark(Ui& ui, const pb::Term& mark) {
  ImGui::Dummy(ui.px(kRowMark, kRowMark));
  const ImVec2 at = item_rect().middle();
  const Colour colour = colour_of_mark(mark);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddCircleFilled(at, ui.px(kRowMark * 0.45F), mix(colour, theme::kInk, 0.5F));
  ui.draw_art(list, "marks/" + mark.key(), at, ui.px(kRowMark), colour);
  if (ImGui::IsItemVisible()) ui.mark("picture", mark.key(), item_rect());
  ImGui::SameLine(0, ui.px(6));
}

/// A title in the seat's colour over its text, on paper.
void draw_card(Ui& ui, const Panel::Row& row, Colour colour) {
  const Font& bold = *ui.fonts().font(Type::kLabel);
  const Font& small = *ui.fonts().font(Type::kSmall);
  const ImVec2 margin = ui.px(8, 4);
  const float width = ImGui::GetContentRegionAvail().x;
  const float room = width - 2 * margin.x;
  const float band = text_size(bold, row.label, room).y + 2 * margin.y;
  ImGui::Dummy({width, band + text_size(small, row.text, room).y + 2 * margin.y + ui.px(2)});
  const Rect card = item_rect();
  const float corner = ui.px(6);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(card.low, card.high, theme::kPaper, corner);
  list.AddRectFilled(card.low, {card.high.x, card.low.y + band}, colour, corner,
                     ImDrawFlags_RoundCornersTop);
  list.AddRect(card.low, card.high, ImGui::IsItemHovered() ? theme::kAccent : theme::kPaper, corner,
               0, ui.px(2));
  bold.draw(list, card.low + margin, ink_on(colour), row.label, room);
  small.draw(list, card.low + margin + ImVec2(0, band), theme::kInk, row.text, room);
  if (ImGui::IsItemVisible()) ui.mark("row", row.label, card);
}

std::string label_of(const Option& option) {
  return option.label + (option.fields.empty() ? "" : "…");
}

/// Low buttons belong to a row, and have its small type.
ButtonLook look_of(float height) {
  return {.height = height, .type = height < 26 ? Type::kLabel : Type::kStrong};
}

float button_width(Ui& ui, const Option& option, float height) {
  const float label = text_size(*ui.fonts().font(look_of(height).type), label_of(option)).x;
  const float detail = text_size(*ui.fonts().font(Type::kSmall), option.detail).x;
  return std::max({ui.px(ui.target(0)), label + ui.px(height < 26 ? 14 : 24), detail + ui.px(14)});
}

bool has_one_number(const Option& option) {
  return option.fields.size() == 1 && option.fields[0].number && !option.commands.empty() &&
         option.replaces;
}

bool is_control(const Option& option) { return option.row && has_one_number(option); }

}  // namespace

void PanelRows::draw(const Scene& scene, const Panel& panel, PanelPointing& pointing) {
  if (edited_ && edited_->is_released && selection_.is_settled()) edited_.reset();
  ImGui::PushID(static_cast<int>(panel.id));
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ui_.px(4, 3));
  const bool is_page = !is_side_panel(panel);
  text(ui_, panel.title, is_page ? Type::kStrong : Type::kLabel,
       is_page ? theme::kAccent : theme::kMuted);
  ui_.mark("panel", panel.title, item_rect());
  // Clear of the button that closes a page.
  if (is_page) ImGui::SetCursorPosY(std::max(ImGui::GetCursorPosY(), ui_.px(ui_.target(0) + 8)));
  // Before the rows, which an order may add to, so that the buttons stay under the pointer.
  draw_options(options_of(scene, panel, std::nullopt), kPanelButton, true);
  if (!panel.columns.empty()) {
    const Panel::Row* clicked = draw_table(ui_, panel, orders_[panel.id], pointing);
    if (clicked != nullptr && clicked->piece && scene.selection != nullptr) {
      selection_.lasso({*clicked->piece});
      pointing.is_for_piece = true;
    }
  }
  for (std::uint32_t index = 0; panel.columns.empty() && index < panel.rows.size(); ++index) {
    const Panel::Row& row = panel.rows[index];
    ImGui::PushID(static_cast<int>(index));
    if (std::ranges::count(scene.legend.catalogue().card_panels(), panel.id) > 0) {
      draw_card(ui_, row,
                scene.legend.colour(is_player(scene.link.seat()) ? scene.link.seat() : Seat{}));
      pointing.note(row.places);
      draw_options(options_of(scene, panel, index), kRowButton);
      gap(ui_, 0);
    } else {
      draw_row(scene.legend, row, options_of(scene, panel, index), pointing);
    }
    ImGui::PopID();
  }

  gap(ui_, 2);
  ImGui::PopStyleVar();
  ImGui::PopID();
}

void PanelRows::draw_row(const Legend& legend, const Panel::Row& row,
                         std::vector<const Option*> options, PanelPointing& pointing) {
  // A lone button goes at the end of the row's own line, if there is room.
  const float width = ImGui::GetContentRegionAvail().x;
  const float lone = options.size() == 1 && !is_control(*options[0])
                         ? button_width(ui_, *options[0], kRowButton)
                         : width;
  const float room = width - lone - ui_.px(6);
  const bool is_beside = room > 0 &&
                         text_size(*ui_.fonts().font(Type::kLabel), row.label).x <= room &&
                         text_size(*ui_.fonts().font(Type::kSmall), row.text).x <= 2 * room;
  const float height = is_beside && !options[0]->detail.empty() ? kTwoLineButton : kRowButton;
  const ImVec2 start = ImGui::GetCursorPos();
  if (is_beside) {
    ImGui::SetCursorPosX(start.x + width - lone);
    draw_buttons(std::exchange(options, {}), kRowButton);
    ImGui::SetCursorPos(start + ui_.px(0, 3));
  }
  ImGui::BeginGroup();
  {
    const RightMargin margin(is_beside ? width - room : 0);
    if (row.mark) draw_row_mark(ui_, entry_of(legend.catalogue().marks(), *row.mark));
    ImGui::BeginGroup();
    draw_row_words(ui_, row, (is_beside ? room : width) - (row.mark ? ui_.px(kRowMark + 6) : 0));
    ImGui::EndGroup();
  }
  if (is_beside)
    ImGui::SetCursorPosY(
        std::max(ImGui::GetCursorPosY(), start.y + ui_.px(ui_.target(height) + 3)));
  // A row that leads to a place must be high enough for a finger.
  const float missing = start.y + ui_.px(ui_.target(0) - 3) - ImGui::GetCursorPosY();
  if (!row.places.empty() && missing > 0) ImGui::Dummy({is_beside ? room : width, missing});
  if (row.progress) draw_progress(ui_, *row.progress);
  ImGui::EndGroup();
  if (ImGui::IsItemVisible()) ui_.mark("row", row.label, item_rect());
  if (!is_beside || ImGui::GetIO().MousePos.x < item_rect().low.x + room) pointing.note(row.places);
  draw_options(options, kRowButton);
}

void PanelRows::draw_options(std::span<const Option* const> options, float height,
                             bool in_columns) {
  std::vector<const Option*> buttons;
  for (const Option* option : options) {
    if (is_control(*option)) {
      draw_control(*option, option->label, 84);
    } else {
      buttons.push_back(option);
    }
  }
  draw_buttons(buttons, height, in_columns);
}

void PanelRows::draw_amounts(std::span<const Option* const> options) {
  if (edited_ && edited_->is_released && selection_.is_settled()) edited_.reset();
  // Buttons keep their places as their number changes.
  const float half = (room_left(ui_) - 6) / 2;
  for (int buttons = 0; const Option* option : options) {
    if (has_one_number(*option)) {
      draw_control(*option, option->label, 132);
      continue;
    }
    if (buttons++ % 2 == 1) ImGui::SameLine();
    if (button(ui_, label_of(*option),
               {.tone = ButtonLook::kPrimary, .width = half, .enabled = !option->commands.empty()}))
      option->fields.empty() ? selection_.take(*option) : form_.open(*option);
  }
}

void PanelRows::draw_control(const Option& option, std::string_view name, float label_width) {
  ImGui::PushID(name.data(), name.data() + name.size());
  const ImGuiID control = ImGui::GetID("control");
  const bool is_edited = edited_ && edited_->control == control;
  Command command = is_edited ? edited_->command : option.commands.back();
  const FormField& field = option.fields[0];
  if (!field.label.empty()) draw_field_label(ui_, field, label_width);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding,
                      ui_.is_touch() ? ImGui::GetStyle().FramePadding : ui_.px(6, 2));
  const FieldEdit edit = draw_field(ui_, field, name, command);
  ImGui::PopStyleVar();
  tooltip(ui_, option.about);
  if (edit != FieldEdit::kNone) edited_ = {control, command, edit == FieldEdit::kFinished};
  if (edit == FieldEdit::kFinished) {
    Option chosen = option;
    chosen.commands.back() = command;
    selection_.take(std::move(chosen));
  }
  ImGui::PopID();
}

void PanelRows::draw_buttons(std::span<const Option* const> options, float height,
                             bool in_columns) {
  const bool has_details =
      std::ranges::any_of(options, [](const Option* each) { return !each->detail.empty(); });
  const float half = std::floor((ImGui::GetContentRegionAvail().x - ui_.px(4)) / 2);
  for (const Option* const& option : options) {
    const float width = in_columns && has_details ? half : button_width(ui_, *option, height);
    if (&option != options.data()) {
      ImGui::SameLine(0, ui_.px(4));
      if (ImGui::GetContentRegionAvail().x < width) ImGui::NewLine();
    }
    const bool is_possible = option->unavailable.empty() && !option->commands.empty();
    const std::string tip =
        option->about + (option->about.empty() || is_possible ? "" : "\n") + option->unavailable;
    ImGui::PushID(static_cast<int>(&option - options.data()));
    ButtonLook look = look_of(height);
    look.width = width / ui_.scale();
    look.enabled = is_possible;
    look.tip = tip;
    look.detail = option->detail;
    if (has_details) look.height = kTwoLineButton;
    if (button(ui_, label_of(*option), look)) {
      option->fields.empty() ? selection_.take(*option) : form_.open(*option);
    }
    ImGui::PopID();
  }
}

}  // namespace redoubt
