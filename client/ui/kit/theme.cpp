#include "client/ui/kit/theme.hpp"

#include <algorithm>
#include <charconv>

namespace redoubt {
namespace {

float channel(Colour colour, int shift) { return static_cast<float>(colour >> shift & 0xFF); }

void set_colours(ImGuiStyle& style) {
  using namespace theme;
  const auto set = [&](Colour colour, std::initializer_list<ImGuiCol> slots) {
    for (const ImGuiCol slot : slots) style.Colors[slot] = ImGui::ColorConvertU32ToFloat4(colour);
  };
  set(kText, {ImGuiCol_Text});
  set(kMuted, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabActive});
  set(kPanel, {ImGuiCol_WindowBg});
  set(kBackdrop, {ImGuiCol_PopupBg});
  set(0, {ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg, ImGuiCol_BorderShadow});
  set(kRaised, {ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_Header});
  set(kLine, {ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_ScrollbarGrab, ImGuiCol_FrameBgHovered,
              ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered, ImGuiCol_ButtonActive,
              ImGuiCol_HeaderHovered, ImGuiCol_HeaderActive, ImGuiCol_ScrollbarGrabHovered});
  set(kAccent, {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive,
                ImGuiCol_NavHighlight, ImGuiCol_PlotHistogram});
  set(faded(kAccent, 0.35F), {ImGuiCol_TextSelectedBg});
  set(faded(kBackdrop, 0.7F), {ImGuiCol_ModalWindowDimBg});
}

}  // namespace

Colour mix(Colour from, Colour to, float share) {
  Colour mixed = 0;
  for (int shift = 0; shift < 32; shift += 8) {
    const float start = channel(from, shift);
    mixed |= static_cast<Colour>(start + (channel(to, shift) - start) * share) << shift;
  }
  return mixed;
}

Colour faded(Colour colour, float opacity) {
  return mix(colour & ~IM_COL32_A_MASK, colour, std::clamp(opacity, 0.0F, 1.0F));
}

Colour ink_on(Colour background) {
  const float lightness = 0.299F * channel(background, IM_COL32_R_SHIFT) +
                          0.587F * channel(background, IM_COL32_G_SHIFT) +
                          0.114F * channel(background, IM_COL32_B_SHIFT);
  return lightness > 140 ? theme::kInk : theme::kWhite;
}

Colour parse_colour(std::string_view text) {
  std::uint32_t hex = 0x808080;
  if (text.size() == 7) std::from_chars(text.data() + 1, text.data() + text.size(), hex, 16);
  return rgb(hex);
}

void apply_theme(float scale, bool is_touch) {
  ImGuiStyle style;
  style.WindowPadding = {14, 12};
  style.FramePadding = {10, is_touch ? 14.0F : 7.0F};
  style.ItemSpacing = {8, 8};
  style.ScrollbarSize = is_touch ? 6 : 10;
  style.GrabMinSize = is_touch ? 24 : 12;
  style.WindowRounding = style.PopupRounding = 8;
  style.FrameRounding = style.GrabRounding = style.ChildRounding = 6;
  style.WindowBorderSize = 0;
  style.WindowMinSize = {8, 8};
  style.ScaleAllSizes(scale);
  set_colours(style);
  ImGui::GetStyle() = style;
}

}  // namespace redoubt
