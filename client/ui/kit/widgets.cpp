#include "client/ui/kit/widgets.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>

#include <imgui_internal.h>

#include "client/ui/kit/touch_input.hpp"
#include "proto/catalogue.pb.h"

namespace redoubt {
namespace {

constexpr float kWidestTooltip = 300;

void mark_item(Ui& ui, std::string_view kind, std::string_view name) {
  if (ImGui::IsItemVisible()) ui.mark(kind, name, item_rect());
}

void plain_text(Ui& ui, std::string_view words, Type type, Colour colour, float wrap_pixels = 0) {
  const Font& font = *ui.fonts().font(type);
  const ImVec2 at =
      ImGui::GetCursorScreenPos() + ImVec2(0, ImGui::GetCurrentWindow()->DC.CurrLineTextBaseOffset);
  const ImVec2 measured = font.measure(words, wrap_pixels);
  const ImVec2 size{std::ceil(measured.x), measured.y};
  ImGui::ItemSize(size, 0);
  if (ImGui::ItemAdd({at, at + size}, 0))
    font.draw(*ImGui::GetWindowDrawList(), at, colour, words, wrap_pixels);
}

float contents_width(Ui& ui, std::string_view label, const ButtonLook& look) {
  if (look.icon_only) return ui.px(18);
  return ui.fonts().font(look.type)->measure(label).x + (look.icon.empty() ? 0 : ui.px(24));
}

/// Widgets of different kinds may share a name, but not an id.
std::string hidden_label(std::string_view kind, std::string_view name) {
  return std::string("##").append(kind).append(name);
}

}  // namespace

float pixel_width(const Ui& ui, float width) {
  return width < 0 ? ImGui::GetContentRegionAvail().x : ui.px(width);
}

float room_left(const Ui& ui) { return ImGui::GetContentRegionAvail().x / ui.scale(); }

void same_line_if_room(float width_pixels, float spacing_pixels) {
  const float right = ImGui::GetCurrentWindow()->WorkRect.Max.x;
  if (ImGui::GetItemRectMax().x + spacing_pixels + width_pixels <= right + 1)
    ImGui::SameLine(0, spacing_pixels);
}

Rect item_rect() { return {ImGui::GetItemRectMin(), ImGui::GetItemRectMax()}; }

ImVec2 text_size(const Font& font, std::string_view text, float wrap_pixels) {
  return font.measure(text, wrap_pixels);
}

void draw_text(ImDrawList& list, const Font& font, ImVec2 at, Colour colour, std::string_view text,
               ImVec2 anchor) {
  const ImVec2 size = font.measure(text);
  font.draw(list, {std::round(at.x - size.x * anchor.x), std::round(at.y - size.y * anchor.y)},
            colour, text);
}

void text(Ui& ui, std::string_view words, Type type, Colour colour) {
  plain_text(ui, words, type, colour, ImGui::CalcWrapWidthForPos(ImGui::GetCursorScreenPos(), 0));
  mark_item(ui, "text", words);
}

std::string cut_to_fit(const Font& font, std::string_view words, float room) {
  if (font.measure(words).x <= room + 1) return std::string(words);
  const auto stops = caret_stops(words);
  const auto shortened = [&](std::size_t end) { return std::string(words.substr(0, end)) + "…"; };
  const auto too_long = std::ranges::partition_point(
      stops, [&](std::size_t end) { return font.measure(shortened(end)).x <= room; });
  return shortened(too_long == stops.begin() ? 0 : *(too_long - 1));
}

void line(Ui& ui, std::string_view words, Type type, Colour colour, float width) {
  const std::string shown =
      cut_to_fit(*ui.fonts().font(type), words, pixel_width(ui, width == 0 ? kFill : width));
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

void begin_tooltip(Ui& ui, float width, std::optional<Rect> subject) {
  if (width > 0) ImGui::SetNextWindowSize({ui.px(width), 0});
  const bool is_by_finger = ui.input().is_by_finger;
  if (is_by_finger || subject) {
    const ImVec2 pointer = ImGui::GetIO().MousePos;
    const float half = ui.px(width > 0 ? width : kWidestTooltip + 20) / 2;
    const bool is_above = pointer.y > ui.window().y * 0.45F;
    float edge = pointer.y + ui.px(is_by_finger ? 44 : 20) * (is_above ? -1.0F : 1.0F);
    if (subject) {
      edge = is_above ? std::min(edge, std::max(subject->low.y, ui.window().y * 0.38F))
                      : std::max(edge, std::min(subject->high.y, ui.window().y * 0.62F));
    }
    ImGui::SetNextWindowPos({std::max(half, std::min(pointer.x, ui.window().x - half)), edge},
                            ImGuiCond_Always, {0.5F, is_above ? 1.0F : 0.0F});
  }
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ui.px(10, 8));
  ImGui::BeginTooltip();
  ImGui::PopStyleVar();
}

void tooltip(Ui& ui, std::string_view words) {
  if (words.empty() || !ImGui::IsItemHovered() || !ui.shows_hints()) return;
  begin_tooltip(ui);
  plain_text(ui, words, Type::kSmall, theme::kText, ui.px(kWidestTooltip));
  mark_item(ui, "tip", words);
  ImGui::EndTooltip();
}

float button_pixels(Ui& ui, std::string_view label, const ButtonLook& look) {
  return std::max(ui.px(ui.target(0)), look.icon_only
                                           ? ui.px(look.height)
                                           : contents_width(ui, label, look) + ui.px(24));
}

bool button(Ui& ui, std::string_view label, const ButtonLook& look) {
  const Font& font = *ui.fonts().font(look.type);
  const float icon_size = look.icon.empty() ? 0 : ui.px(18);
  const float contents = contents_width(ui, label, look);
  const float width =
      look.width == 0 ? button_pixels(ui, label, look) : pixel_width(ui, look.width);
  const ImVec2 size{std::max(width, ui.px(ui.target(1))), ui.px(ui.target(look.height))};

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
  const float lift = look.detail.empty() ? 0 : ui.px(8);
  if (!look.icon_only)
    draw_text(list, font, start + ImVec2(contents, -lift), ink, label, {1, 0.5F});
  if (!look.detail.empty()) {
    const Font& small = *ui.fonts().font(Type::kSmall);
    draw_text(list, small, where.middle() + ImVec2(0, lift),
              is_primary ? ink : faded(theme::kText, look.enabled ? 0.75F : 0.45F),
              cut_to_fit(small, look.detail, size.x - ui.px(4)), {0.5F, 0.5F});
  }

  mark_item(ui, look.enabled ? "button" : "disabled", label);
  tooltip(ui, look.tip.empty() && look.icon_only ? label : look.tip);
  if (clicked) ui.redraw();
  return clicked;
}

bool choice(Ui& ui, std::string_view name, std::size_t& chosen, std::span<const std::string> items,
            float width) {
  const std::size_t before = chosen;
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const Rect where{corner, corner + ImVec2(pixel_width(ui, width), ImGui::GetFrameHeight())};
  const Font& font = *ui.fonts().font(Type::kBody);
  const ImVec2 inset = ImGui::GetStyle().FramePadding;
  ImDrawList& list = *ImGui::GetWindowDrawList();
  ImGui::SetNextItemWidth(where.size().x);
  if (ImGui::BeginCombo(hidden_label("choice", name).c_str(), "",
                        ImGuiComboFlags_HeightLarge | ImGuiComboFlags_NoArrowButton)) {
    for (std::size_t i = 0; i < items.size(); ++i) {
      ImGui::PushID(static_cast<int>(i));
      const ImVec2 at = ImGui::GetCursorScreenPos();
      const float height = std::max(font.size(), ui.px(ui.target(0) - 8));
      if (ImGui::Selectable("##item", i == before, 0, {0, height})) chosen = i;
      draw_text(*ImGui::GetWindowDrawList(), font, at + ImVec2(0, (height - font.size()) / 2),
                theme::kText, items[i]);
      mark_item(ui, "item", items[i]);
      ImGui::PopID();
    }
    ImGui::EndCombo();
  }
  list.PushClipRect(where.low, where.high - ui.px(26, 0), true);
  if (chosen < items.size()) draw_text(list, font, corner + inset, theme::kText, items[chosen]);
  list.PopClipRect();
  ui.draw_art(list, "icons/down", {where.high.x - ui.px(15), where.middle().y}, ui.px(14),
              theme::kText);
  if (ImGui::IsRectVisible(where.low, where.high)) ui.mark("choice", name, where);
  return chosen != before;
}

bool slider(Ui& ui, std::string_view name, int& value, int least, int most, float width) {
  ImGui::SetNextItemWidth(pixel_width(ui, width));
  ImGui::PushStyleColor(ImGuiCol_SliderGrab, faded(theme::kAccent, 0.55F));
  const bool changed = ImGui::SliderInt(hidden_label("slider", name).c_str(), &value, least, most,
                                        "%d", ImGuiSliderFlags_AlwaysClamp);
  ImGui::PopStyleColor();
  take_sideways_drags();
  mark_item(ui, "slider", name);
  return changed;
}

bool toggle(Ui& ui, std::string_view name, bool& value) {
  const bool clicked = ImGui::InvisibleButton(hidden_label("toggle", name).c_str(),
                                              {ui.px(ui.target(40)), ImGui::GetFrameHeight()});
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
