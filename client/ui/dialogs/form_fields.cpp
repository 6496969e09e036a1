#include "client/ui/dialogs/form_fields.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "client/ui/kit/text_field.hpp"
#include "client/ui/kit/touch_input.hpp"

namespace redoubt {
namespace {

/// Past this a slider cannot reach every value.
constexpr std::int64_t kWidestSlider = 200;

/// A limit above this only guards the arithmetic.
constexpr std::int64_t kHighestTold = 1'000'000;

FieldEdit draw_choices(Ui& ui, const FormField& field, std::string_view name, std::int64_t& value) {
  std::vector<std::string> names;
  names.reserve(field.choices.size());
  for (const FormField::Choice& each : field.choices) names.push_back(each.name);
  auto chosen = static_cast<std::size_t>(
      std::ranges::find(field.choices, value, &FormField::Choice::value) - field.choices.begin());
  if (!choice(ui, name, chosen, names)) return FieldEdit::kNone;
  value = field.choices[chosen].value;
  return FieldEdit::kFinished;
}

FieldEdit draw_amount(Ui& ui, const FormField& field, std::string_view name, std::int64_t& value) {
  // ImGui's sliders take half of the type's range.
  constexpr std::int64_t kFarthest = std::numeric_limits<std::int64_t>::max() / 4;
  const std::int64_t least = std::clamp(field.least, -kFarthest, kFarthest);
  const std::int64_t most = std::clamp(field.most, least, kFarthest);
  const bool slides = most - least <= kWidestSlider;
  // A share keeps its scale, however much of the whole is left for it.
  const std::int64_t end = field.unit == "%" ? std::max<std::int64_t>(most, 100) : most;
  FieldResult result;
  if (slides) {
    ImGui::PushID(name.data(), name.data() + name.size());
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x);
    ImGui::PushStyleColor(ImGuiCol_SliderGrab, faded(theme::kAccent, 0.55F));
    result.is_changed = ImGui::SliderScalar("##amount", ImGuiDataType_S64, &value, &least, &end, "",
                                            ImGuiSliderFlags_NoInput);
    result.is_finished = ImGui::IsItemDeactivatedAfterEdit();
    ImGui::PopStyleColor();
    ImGui::PopID();
    take_sideways_drags();
  } else {
    result = number_field(ui, name, value);
  }
  value = std::clamp(value, least, most);

  // The unit is the server's text, so it is never given to ImGui as a format.
  const Rect where = item_rect();
  if (slides && end > most) {
    const float open = static_cast<float>(most - least) / static_cast<float>(end - least);
    const float grab = ImGui::GetStyle().GrabMinSize + 2;
    ImGui::GetWindowDrawList()->AddRectFilled(
        {where.low.x + grab + (where.size().x - grab) * open, where.low.y}, where.high,
        faded(theme::kPanel, 0.65F));
  }
  std::string shown = field.unit;
  if (slides) {
    shown = fmt::format("{}{}{}", value, field.unit.size() > 1 ? " " : "", field.unit);
  } else if (most <= kHighestTold) {
    shown = fmt::format("{} to {} {}", least, most, field.unit);
  }
  draw_text(*ImGui::GetWindowDrawList(), *ui.fonts().font(Type::kSmall),
            slides ? where.middle() : ImVec2(where.high.x - ui.px(6), where.middle().y),
            slides ? theme::kText : theme::kMuted, shown, {slides ? 0.5F : 1, 0.5F});
  if (slides && ImGui::IsItemVisible()) ui.mark("slider", name, where);
  if (result.is_finished) return FieldEdit::kFinished;
  return result.is_changed ? FieldEdit::kUnderWay : FieldEdit::kNone;
}

}  // namespace

void draw_field_label(Ui& ui, const FormField& field, float width) {
  const ImVec2 start = ImGui::GetCursorScreenPos();
  ImGui::SetCursorScreenPos(start + ui.px(0, ui.is_touch() ? 15 : 4));
  line(ui, field.label, Type::kSmall, theme::kMuted, width - 6);
  ImGui::SetCursorScreenPos(start + ui.px(width, 0));
}

FieldEdit draw_field(Ui& ui, const FormField& field, std::string_view name, Command& command) {
  if (!field.number)
    return text_field(ui, name, command.text).is_changed ? FieldEdit::kUnderWay : FieldEdit::kNone;
  if (*field.number >= command.numbers.size()) {
    gap(ui, 0);
    return FieldEdit::kNone;
  }
  std::int64_t& value = command.numbers[*field.number];
  return field.choices.empty() ? draw_amount(ui, field, name, value)
                               : draw_choices(ui, field, name, value);
}

}  // namespace redoubt
