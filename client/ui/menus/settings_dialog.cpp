#include "client/ui/menus/settings_dialog.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "client/ui/kit/text_field.hpp"
#include "client/ui/menus/page.hpp"
#include "common/base/files.hpp"
#include "common/base/text.hpp"

namespace redoubt {
namespace {

constexpr float kSettingLabel = 130;

/// A drop-down list of values. One from the file that is not among them is added as `odd_name`.
template <class Value>
bool pick(Ui& ui, std::string_view label, Value& value, std::vector<Value> values,
          std::vector<std::string> names, const std::string& odd_name) {
  auto chosen = static_cast<std::size_t>(std::ranges::find(values, value) - values.begin());
  if (chosen == values.size()) {
    values.push_back(value);
    names.push_back(odd_name);
  }
  row_label(ui, label, kSettingLabel);
  const bool changed = choice(ui, label, chosen, names);
  value = values[chosen];
  return changed;
}

std::string percent(double share) { return fmt::format("{:.0f}%", share * 100); }

void remark(Ui& ui, std::string_view words, Colour colour) {
  ImGui::Indent(ui.px(kSettingLabel));
  text(ui, words, Type::kSmall, colour);
  ImGui::Unindent(ui.px(kSettingLabel));
}

}  // namespace

SettingsDialog::SettingsDialog(Preferences& preferences, const Storage& storage,
                               std::string login_name)
    : preferences_(preferences),
      storage_(storage),
      login_name_(std::move(login_name)),
      typed_name_(preferences.name) {}

bool SettingsDialog::draw(Ui& ui) {
  const Dialog dialog(ui, "settings", 480);
  const bool is_choosing = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
  text(ui, "Settings", Type::kTitle);
  gap(ui, 4);
  draw_name(ui);
  draw_scale(ui);
  draw_speed(ui);
  row_label(ui, "Volume", kSettingLabel);
  if (int volume = static_cast<int>(preferences_.volume); slider(ui, "Volume", volume, 0, 100))
    preferences_.volume = volume;
  if (!ImGui::IsMouseDown(0) &&
      std::exchange(saved_volume_, preferences_.volume) != preferences_.volume) {
    change([&](Preferences& each) { each.volume = saved_volume_; });
    ui.play(Sound::kTurn);
  }
  row_label(ui, "Minimap", kSettingLabel);
  if (bool is_on = preferences_.minimap; toggle(ui, "Minimap", is_on))
    change([&](Preferences& each) { each.minimap = is_on; });
  if (!fault_.empty()) {
    text(ui, "Your changes are not saved, and last until you quit. " + fault_, Type::kSmall,
         theme::kDanger);
  }
  gap(ui, 8);
  if (ui.platform().traits().has_fullscreen) {
    if (button(ui, "Fullscreen", {.height = 36, .tip = "Fill the screen, or stop doing so (F11)"}))
      ui.toggle_fullscreen();
    ImGui::SameLine();
  }
  align_right(ui, 120);
  return !button(ui, "Done", {.tone = ButtonLook::kPrimary, .width = 120, .height = 36}) &&
         (is_choosing || !ui.pressed(Key::kEscape));
}

void SettingsDialog::draw_name(Ui& ui) {
  row_label(ui, "Your name", kSettingLabel);
  const bool is_edited = text_field(ui, "Your name", typed_name_, {login_name_}).is_changed;
  const std::string name(trimmed(typed_name_));
  if (const auto fault = name_fault(name); !name.empty() && !fault.empty())
    return remark(ui, fault, theme::kDanger);
  if (is_edited) change([&](Preferences& each) { each.name = name; });
}

void SettingsDialog::draw_scale(Ui& ui) {
  std::vector<std::optional<double>> scales{std::nullopt};
  std::vector<std::string> names{"Automatic"};
  for (const double scale : {0.75, 1.0, 1.25, 1.5, 1.75, 2.0, 2.5, 3.0}) {
    scales.emplace_back(scale);
    names.push_back(percent(scale));
  }
  auto scale = preferences_.scale;
  const float shown = ui.scale() / ui.platform().traits().pixel_ratio;
  if (pick(ui, "Scale", scale, scales, names, percent(scale.value_or(1)))) {
    change([&](Preferences& each) { each.scale = scale; });
  } else if (scale && *scale > shown + 0.01) {
    remark(ui, fmt::format("The window has room for only {}.", percent(shown)), theme::kMuted);
  }
}

void SettingsDialog::draw_speed(Ui& ui) {
  double speed = preferences_.animation_speed;
  if (pick(ui, "Animations", speed, {0.5, 1, 2, 4, 0},
           {"Slow", "Normal", "Fast", "Very fast", "Off"}, percent(speed))) {
    change([&](Preferences& each) { each.animation_speed = speed; });
  }
}

void SettingsDialog::change(const std::function<void(Preferences&)>& edit) {
  edit(preferences_);
  try {
    change_preferences(storage_, edit);
    fault_.clear();
  } catch (const InputError& error) {
    fault_ = error.what();
  }
}

}  // namespace redoubt
