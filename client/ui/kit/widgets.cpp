#include "client/ui/kit/widgets.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>

#include <imgui_stdlib.h>

#include "proto/catalogue.pb.h"

namespace redoubt {
namespace {

float pixel_width(const Ui& ui, float width) {
  return width < 0 ? ImGui::GetContentRegionAvail().x : ui.px(width);
}

void mark_item(Ui& ui, std::string_view kind, std::string_view name) {
  if (ImGui::IsItemVisible()) ui.mark(kind, name, item_rect());
}

void plain_text(Ui& ui, std::string_view words, Type type, Colour colour) {
  ui.fonts().want(words);
  ImGui::PushFont(ui.fonts().font(type));
  ImGui::PushStyleColor(ImGuiCol_Text, colour);
  ImGui::TextUnformatted(words.empty() ? "" : words.data(),
                         words.empty() ? nullptr : words.data() + words.size());
  ImGui::PopStyleColor();
  ImGui::PopFont();
}

/// Widgets of different kinds may share a name, but not an id.
std::string hidden_label(std::string_view kind, std::string_view name) {
  return std::string("##").append(kind).append(name);
}

}  // namespace

Rect item_rect() { return {ImGui::GetItemRectMin(), ImGui::GetItemRectMax()}; }

ImVec2 text_size(const ImFont& font, std::string_view text, float wrap_pixels) {
  if (text.empty()) return {0, font.FontSize};
  return font.CalcTextSizeA(font.FontSize, FLT_MAX, wrap_pixels, text.data(),
                            text.data() + text.size());
}

void draw_text(ImDrawList& list, const ImFont& font, ImVec2 at, Colour colour,
               std::string_view text, ImVec2 anchor) {
  if (text.empty()) return;
  const ImVec2 size = text_size(font, text);
  list.AddText(&font, font.FontSize,
               {std::round(at.x - size.x * anchor.x), std::round(at.y - size.y * anchor.y)}, colour,
               text.data(), text.data() + text.size());
}

void text(Ui& ui, std::string_view words, Type type, Colour colour) {
  ImGui::PushTextWrapPos(0);
  plain_text(ui, words, type, colour);
  ImGui::PopTextWrapPos();
  mark_item(ui, "text", words);
}

void line(Ui& ui, std::string_view words, Type type, Colour colour, float width) {
  const ImFont& font = *ui.fonts().font(type);
  const float room = pixel_width(ui, width == 0 ? kFill : width);
  std::string shown(words);
  if (text_size(font, words).x > room + 1) {
    const char* rest = nullptr;
    font.CalcTextSizeA(font.FontSize, room - font.FontSize, 0, shown.c_str(), nullptr, &rest);
    shown.resize(static_cast<std::size_t>(rest - shown.c_str()));
    shown += "…";
  }
  plain_text(ui, shown, type, colour);
  mark_item(ui, "text", words);
  if (shown != words) tooltip(ui, words);
}

void centred(Ui& ui, std::string_view words, Type type, Colour colour) {
  const float spare = ImGui::GetContentRegionAvail().x - text_size(*ui.fonts().font(type), words).x;
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::floor(std::max(0.0F, spare) / 2));
  text(ui, words, type, colour);
}

void prose(Ui& ui, std::string_view page) {
  bool is_first = true;
  while (!page.empty()) {
    const std::string_view row = page.substr(0, page.find('\n'));
    page.remove_prefix(std::min(page.size(), row.size() + 1));
    if (row.starts_with("# ")) {
      if (!is_first) gap(ui, 4);
      text(ui, row.substr(2), Type::kStrong, theme::kAccent);
    } else if (row.starts_with("- ")) {
      plain_text(ui, "•", Type::kBody, theme::kMuted);
      ImGui::SameLine();
      text(ui, row.substr(2));
    } else if (!row.empty()) {
      text(ui, row);
    }
    is_first = false;
  }
}

void gap(Ui& ui, float height) { ImGui::Dummy({0, ui.px(height)}); }

void icon(Ui& ui, std::string_view name, float size, Colour colour) {
  ImGui::Dummy(ui.px(size, size));
  ui.draw_art(*ImGui::GetWindowDrawList(), "icons/" + std::string(name), item_rect().middle(),
              ui.px(size), colour);
}

void draw_emblem(Ui& ui, ImDrawList& list, const pb::Side& side, ImVec2 centre,
                 float radius_pixels) {
  const Colour colour = parse_colour(side.colour());
  list.AddCircleFilled(centre, radius_pixels, colour);
  ui.draw_art(list, "emblems/" + side.emblem(), centre, radius_pixels * 1.35F, ink_on(colour));
}

void emblem(Ui& ui, const pb::Side& side, float size) {
  ImGui::Dummy(ui.px(size, size));
  draw_emblem(ui, *ImGui::GetWindowDrawList(), side, item_rect().middle(), ui.px(size) / 2);
}

void tooltip(Ui& ui, std::string_view words) {
  if (words.empty() || !ImGui::IsItemHovered()) return;
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ui.px(10, 8));
  ImGui::BeginTooltip();
  ImGui::PushTextWrapPos(ui.px(300));
  plain_text(ui, words, Type::kSmall, theme::kText);
  ImGui::PopTextWrapPos();
  ImGui::EndTooltip();
  ImGui::PopStyleVar();
}

bool button(Ui& ui, std::string_view label, const ButtonLook& look) {
  ui.fonts().want(label);
  const ImFont& font = *ui.fonts().font(look.type);
  const float icon_size = look.icon.empty() ? 0 : ui.px(18);
  const float label_width = look.icon_only ? 0 : text_size(font, label).x;
  const float contents =
      icon_size + label_width + (icon_size > 0 && label_width > 0 ? ui.px(6) : 0);
  const float fitted = look.icon_only ? ui.px(look.height) : contents + ui.px(24);
  const ImVec2 size{look.width == 0 ? fitted : std::max(1.0F, pixel_width(ui, look.width)),
                    ui.px(look.height)};
  ImGui::PushID(label.data(), label.data() + label.size());
  const bool clicked = ImGui::InvisibleButton("button", size) && look.enabled;
  ImGui::PopID();

  const bool is_primary = look.tone == ButtonLook::kPrimary && look.enabled;
  Colour fill =
      is_primary ? theme::kAccent : faded(theme::kRaised, look.tone == ButtonLook::kQuiet ? 0 : 1);
  if (look.enabled && ImGui::IsItemHovered())
    fill = mix(fill | IM_COL32_A_MASK, theme::kWhite, ImGui::IsItemActive() ? 0.22F : 0.12F);
  const Colour ink = is_primary ? theme::kInk : faded(theme::kText, look.enabled ? 1 : 0.3F);
  const Rect where = item_rect();
  const ImVec2 start = where.middle() - ImVec2(contents / 2, 0);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(where.low, where.high, fill, ui.px(6));
  if (icon_size > 0)
    ui.draw_art(list, "icons/" + std::string(look.icon), start + ImVec2(icon_size / 2, 0),
                icon_size, ink);
  if (!look.icon_only) draw_text(list, font, start + ImVec2(contents, 0), ink, label, {1, 0.5F});

  mark_item(ui, look.enabled ? "button" : "disabled", label);
  tooltip(ui, look.tip.empty() && look.icon_only ? label : look.tip);
  if (clicked) ui.redraw();
  return clicked;
}

bool text_field(Ui& ui, std::string_view name, std::string& value, const char* hint, float width) {
  ImGui::SetNextItemWidth(pixel_width(ui, width));
  const bool changed = ImGui::InputTextWithHint(hidden_label("field", name).c_str(), hint, &value);
  ui.fonts().want(value);
  mark_item(ui, "field", name);
  return changed;
}

bool choice(Ui& ui, std::string_view name, std::size_t& chosen, std::span<const std::string> items,
            float width) {
  const std::size_t before = chosen;
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const Rect where{corner, corner + ImVec2(pixel_width(ui, width), ImGui::GetFrameHeight())};
  const ImFont& font = *ui.fonts().font(Type::kBody);
  const ImVec2 inset = ImGui::GetStyle().FramePadding;
  for (const std::string& item : items) ui.fonts().want(item);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  ImGui::SetNextItemWidth(where.size().x);
  if (ImGui::BeginCombo(hidden_label("choice", name).c_str(), "", ImGuiComboFlags_HeightLarge)) {
    for (std::size_t i = 0; i < items.size(); ++i) {
      ImGui::PushID(static_cast<int>(i));
      const ImVec2 at = ImGui::GetCursorScreenPos();
      if (ImGui::Selectable("##item", i == before)) chosen = i;
      draw_text(*ImGui::GetWindowDrawList(), font, at, theme::kText, items[i]);
      mark_item(ui, "item", items[i]);
      ImGui::PopID();
    }
    ImGui::EndCombo();
  }
  list.PushClipRect(where.low, where.high - ImVec2(where.size().y, 0), true);
  if (chosen < items.size()) draw_text(list, font, corner + inset, theme::kText, items[chosen]);
  list.PopClipRect();
  ui.mark("choice", name, where);
  return chosen != before;
}

bool slider(Ui& ui, std::string_view name, int& value, int least, int most, float width) {
  ImGui::SetNextItemWidth(pixel_width(ui, width));
  ImGui::PushStyleColor(ImGuiCol_SliderGrab, faded(theme::kAccent, 0.55F));
  const bool changed = ImGui::SliderInt(hidden_label("slider", name).c_str(), &value, least, most,
                                        "%d", ImGuiSliderFlags_AlwaysClamp);
  ImGui::PopStyleColor();
  mark_item(ui, "slider", name);
  return changed;
}

bool toggle(Ui& ui, std::string_view name, bool& value) {
  const bool clicked = ImGui::InvisibleButton(hidden_label("toggle", name).c_str(),
                                              {ui.px(40), ImGui::GetFrameHeight()});
  if (clicked) value = !value;
  const ImVec2 middle = item_rect().middle();
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(middle - ui.px(20, 11), middle + ui.px(20, 11),
                     value ? theme::kAccent : theme::kLine, ui.px(11));
  list.AddCircleFilled(middle + ui.px(value ? 9 : -9, 0), ui.px(8),
                       value ? theme::kInk : theme::kMuted);
  mark_item(ui, "toggle", name);
  return clicked;
}

}  // namespace redoubt
