#include "client/ui/menus/setting_rows.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "client/link/entry_of.hpp"
#include "client/matches/match_plan.hpp"
#include "client/ui/kit/text_field.hpp"
#include "client/ui/menus/page.hpp"

namespace redoubt {
namespace {

bool is_switch(const pb::Setting& setting) {
  return setting.least() == 0 && setting.most() == 1 && setting.choices().empty();
}

std::size_t steps_above_least(const pb::Setting& setting, std::int64_t value) {
  return static_cast<std::size_t>(value) - static_cast<std::size_t>(setting.least());
}

/// Beyond this a pixel of a slider passes over values.
bool suits_a_slider(const pb::Setting& setting) {
  constexpr std::size_t kMostSteps = 200;
  constexpr std::int64_t kMostSize = 1'000'000;
  return steps_above_least(setting, setting.most()) <= kMostSteps && setting.least() > -kMostSize &&
         setting.least() < kMostSize;
}

void draw_number(Ui& ui, pb::Setting& setting, float width_pixels) {
  std::int64_t value = setting.value();
  if (number_field(ui, setting.name(), value, width_pixels / ui.scale()).is_changed)
    setting.set_value(std::max(setting.least(), std::min(value, setting.most())));
}

void draw_seed(Ui& ui, pb::Setting& setting) {
  const float side = ImGui::GetFrameHeight();
  draw_number(ui, setting, ImGui::GetContentRegionAvail().x - side - ui.px(4));
  ImGui::SameLine(0, ui.px(4));
  if (button(ui, "Another", {.height = side / ui.scale(), .icon = "dice", .icon_only = true}))
    reseed(setting);
}

void draw_control(Ui& ui, pb::Setting& setting) {
  if (!setting.choices().empty()) {
    const std::vector<std::string> names(setting.choices().begin(), setting.choices().end());
    if (std::size_t chosen = steps_above_least(setting, setting.value());
        choice(ui, setting.name(), chosen, names))
      setting.set_value(
          static_cast<std::int64_t>(static_cast<std::size_t>(setting.least()) + chosen));
  } else if (setting.is_seed()) {
    draw_seed(ui, setting);
  } else if (is_switch(setting)) {
    if (bool is_on = setting.value() != 0; toggle(ui, setting.name(), is_on))
      setting.set_value(is_on ? 1 : 0);
  } else if (!suits_a_slider(setting)) {
    draw_number(ui, setting, ImGui::GetContentRegionAvail().x * 0.45F);
    ImGui::SameLine();
    line(ui, fmt::format("{} to {}", setting.least(), setting.most()), Type::kSmall, theme::kMuted);
  } else if (int value = static_cast<int>(setting.value());
             slider(ui, setting.name(), value, static_cast<int>(setting.least()),
                    static_cast<int>(setting.most()))) {
    setting.set_value(value);
  }
}

}  // namespace

void draw_setting(Ui& ui, pb::Setting& setting, float label_width, bool is_short_of_room) {
  ImGui::PushID(setting.key().c_str());
  row_label(ui, setting.name(), label_width);
  if (is_short_of_room) tooltip(ui, setting.about());
  ImGui::BeginGroup();
  draw_control(ui, setting);
  if (!is_short_of_room && !setting.about().empty())
    text(ui, setting.about(), Type::kSmall, theme::kMuted);
  ImGui::EndGroup();
  ImGui::PopID();
  if (!is_short_of_room) return gap(ui, 0);
  if (!ImGui::IsAnyItemActive() && !setting.is_seed()) tooltip(ui, setting.about());
}

bool draw_seat_setting(Ui& ui, const pb::Setting& setting, std::int64_t& value) {
  const std::vector<std::string> names(setting.choices().begin(), setting.choices().end());
  std::size_t chosen = steps_above_least(setting, value);
  const bool is_changed = choice(ui, setting.name(), chosen, names);
  value = static_cast<std::int64_t>(static_cast<std::size_t>(setting.least()) + chosen);
  if (chosen > 0 && std::cmp_less(chosen, setting.choice_abouts_size()))
    text(ui, setting.choice_abouts(static_cast<int>(chosen)), Type::kSmall, theme::kMuted);
  return is_changed;
}

void draw_map_size(Ui& ui, pb::Catalogue& catalogue, float label_width) {
  const auto for_each_value = [&](const pb::MapSize& size, const auto& visit) {
    for (int at = 0; at < std::min(size.keys_size(), size.values_size()); ++at) {
      for (pb::Setting& setting : *catalogue.mutable_settings()) {
        if (setting.key() == size.keys(at)) visit(setting, size.values(at));
      }
    }
  };
  std::vector<std::string> names;
  auto chosen = static_cast<std::size_t>(catalogue.sizes_size());
  for (const pb::MapSize& size : catalogue.sizes()) {
    bool fits = true;
    for_each_value(size, [&](const pb::Setting& setting, std::int64_t value) {
      fits = fits && setting.value() == value;
    });
    if (fits) chosen = names.size();
    names.push_back(size.name());
  }
  if (chosen == names.size()) names.emplace_back("Custom");
  row_label(ui, "Size", label_width);
  if (!choice(ui, "Size", chosen, names)) return;
  for_each_value(entry_of(catalogue.sizes(), static_cast<std::int64_t>(chosen)),
                 [](pb::Setting& setting, std::int64_t value) { setting.set_value(value); });
}

std::string value_words(const pb::Setting& setting) {
  const std::size_t chosen = steps_above_least(setting, setting.value());
  if (std::cmp_less(chosen, setting.choices_size()))
    return setting.choices(static_cast<int>(chosen));
  if (is_switch(setting)) return setting.value() != 0 ? "on" : "off";
  return std::to_string(setting.value());
}

}  // namespace redoubt
