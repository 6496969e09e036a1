#include "client/ui/kit/text_field.hpp"

#include <algorithm>
#include <limits>

#include <imgui_internal.h>

#include "common/base/numbers.hpp"
#include "common/base/text.hpp"

namespace redoubt {
namespace {

/// The text as it is drawn, and where each of its bytes falls.
class ShownText {
 public:
  ShownText(const Font& font, std::string_view text, bool is_hidden)
      : font_(font), text_(text), is_hidden_(is_hidden) {}

  std::string up_to(std::size_t end) const {
    const std::string_view part = text_.substr(0, end);
    return is_hidden_ ? std::string(caret_stops(part).size() - 1, '*') : std::string(part);
  }
  float x_of(std::size_t position) const { return font_.measure(up_to(position)).x; }

  std::size_t position_at(float x) const {
    const auto stops = caret_stops(text_);
    const auto after =
        std::ranges::partition_point(stops, [&](std::size_t at) { return x_of(at) < x; });
    if (after == stops.begin() || after == stops.end())
      return after == stops.end() ? text_.size() : 0;
    return x_of(*after) - x < x - x_of(*(after - 1)) ? *after : *(after - 1);
  }

 private:
  const Font& font_;
  std::string_view text_;
  bool is_hidden_;
};

/// Where the text starts, scrolled so that the caret is in the field.
ImVec2 text_origin(const Rect& where, float caret_x) {
  const ImVec2 padding = ImGui::GetStyle().FramePadding;
  return where.low + padding - ImVec2(std::max(0.0F, caret_x - where.size().x + 2 * padding.x), 0);
}

void follow_pointer(TextEditor& editor, const Rect& where, const ShownText& shown,
                    std::string_view value) {
  const ImGuiIO& io = ImGui::GetIO();
  if (!ImGui::IsItemActive()) return;
  if (io.MouseDoubleClicked[0]) return editor.focus(editor.field(), value);
  if (!ImGui::IsItemActivated() && io.MouseDelta.x == 0) return;
  const float x = io.MousePos.x - text_origin(where, shown.x_of(editor.caret())).x;
  editor.move_caret(shown.position_at(x), io.KeyShift || !ImGui::IsItemActivated());
}

void draw_contents(Ui& ui, const Rect& where, std::string_view value, const FieldLook& look,
                   bool is_focused) {
  const Font& font = *ui.fonts().font(Type::kBody);
  const ShownText shown(font, value, look.kind == TextInput::kPassword);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(where.low, where.high, theme::kRaised, ui.px(6));
  if (is_focused) list.AddRect(where.low, where.high, theme::kAccent, ui.px(6), 0, ui.scale());
  const float caret = is_focused ? shown.x_of(ui.text_editor().caret()) : 0;
  const ImVec2 origin = text_origin(where, caret);
  list.PushClipRect(where.low + ui.px(4, 0), where.high - ui.px(4, 0), true);
  if (is_focused) {
    const float anchor = shown.x_of(ui.text_editor().anchor());
    list.AddRectFilled(origin + ImVec2(std::min(caret, anchor), 0),
                       origin + ImVec2(std::max(caret, anchor), font.size()),
                       faded(theme::kAccent, 0.35F));
    // It does not blink, since that would need frames while nothing happens.
    list.AddRectFilled(origin + ImVec2(caret, 0), origin + ImVec2(caret + ui.px(1), font.size()),
                       theme::kText);
  }
  font.draw(list, origin, value.empty() ? theme::kMuted : theme::kText,
            value.empty() ? std::string(look.hint) : shown.up_to(value.size()));
  list.PopClipRect();
}

ImGuiID field_id(std::string_view name) {
  return ImGui::GetID(std::string("##field").append(name).c_str());
}

}  // namespace

FieldResult text_field(Ui& ui, std::string_view name, std::string& value, const FieldLook& look) {
  TextEditor& editor = ui.text_editor();
  const ImGuiID id = field_id(name);
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const Rect where{corner, corner + ImVec2(std::max(1.0F, pixel_width(ui, look.width)),
                                           ImGui::GetFrameHeight())};
  ImGui::ItemSize(where.size(), ImGui::GetStyle().FramePadding.y);
  const bool is_visible = ImGui::ItemAdd({where.low, where.high}, id);
  const bool is_clicked =
      is_visible && ImGui::ButtonBehavior({where.low, where.high}, id, nullptr, nullptr,
                                          ImGuiButtonFlags_PressedOnClick);
  const bool was_focused = editor.field() == id;
  if (!was_focused && (is_clicked || look.takes_focus)) editor.focus(id, value);

  FieldResult result;
  if (editor.field() == id) {
    const std::string before = value;
    auto ending = was_focused ? editor.edit(value, ui.input(), look.kind != TextInput::kPassword)
                              : TextEditor::Ending::kNone;
    // On release, since a keyboard that closes at the press would move what is being pressed.
    if (was_focused && ImGui::IsMouseReleased(0) && !ImGui::IsItemDeactivated() &&
        !ImGui::IsItemHovered())
      ending = TextEditor::Ending::kLeft;
    result = {value != before, ending == TextEditor::Ending::kEntered,
              ending != TextEditor::Ending::kNone};
    follow_pointer(editor, where,
                   {*ui.fonts().font(Type::kBody), value, look.kind == TextInput::kPassword},
                   value);
    if (!was_focused || ui.was_resized()) ImGui::ScrollToItem();
    if (result.is_finished && !(result.is_entered && look.keeps_focus)) {
      editor.blur();
    } else {
      editor.note_drawn(
          {where.low, where.high, look.kind, std::string(name), std::string(look.hint)}, value);
    }
  }
  if (!is_visible) return result;
  draw_contents(ui, where, value, look, editor.field() == id);
  ui.mark("field", name, where);
  if (editor.field() == id) ui.mark("typing", name, where);
  return result;
}

FieldResult number_field(Ui& ui, std::string_view name, std::int64_t& value, float width) {
  const ImGuiID id = field_id(name);
  std::string text =
      ui.text_editor().field() == id ? ui.text_editor().number_text() : std::to_string(value);
  FieldResult result = text_field(ui, name, text, {.width = width, .kind = TextInput::kNumber});
  if (ui.text_editor().field() == id) ui.text_editor().number_text() = text;
  const auto number = number_within(trimmed(text), std::numeric_limits<std::int64_t>::min());
  result.is_changed = result.is_changed && number;
  if (result.is_changed) value = *number;
  return result;
}

bool is_opening(const Ui& ui) { return ImGui::IsWindowAppearing() && !ui.is_touch(); }

}  // namespace redoubt
