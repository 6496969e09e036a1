#include "client/storage/preferences.hpp"

#include <fmt/core.h>

#include "common/base/files.hpp"
#include "common/base/numbers.hpp"
#include "common/base/text.hpp"
#include "common/base/toml_table.hpp"
#include "common/protocol/member_id.hpp"

namespace redoubt {
namespace {

constexpr const char* kSettingsFile = "settings.toml";
constexpr std::size_t kWidestPlayerName = 32;
constexpr double kFastestAnimation = 10;

double number_in(const TomlTable& table, std::string_view key, double least, double most,
                 std::string_view otherwise = "") {
  if (const auto value = number_within(table.scalar(key), least, most)) return *value;
  table.fail(key,
             fmt::format("'{}' must be a number from {} to {}{}.", key, least, most, otherwise));
}

std::string preferences_text(const Preferences& preferences) {
  return fmt::format(
      "# Redoubt's settings. Changing one in the game writes this file anew.\n\n"
      "# What other players see. Empty for your login name.\nname = {}\n\n"
      "# \"automatic\", or a number from {} to {}.\nscale = {}\n\n"
      "# 1 is the usual speed, 2 is twice that, and 0 shows each result at once.\n"
      "animation_speed = {}\n\nminimap = {}\n\n"
      "# From 0 to 100.\nvolume = {}\n\n"
      "# Whether a browser is notified of your turn while it is closed.\nnotify = {}\n{}",
      toml_string(preferences.name), kLeastScale, kMostScale,
      preferences.scale ? fmt::format("{}", *preferences.scale) : "\"automatic\"",
      preferences.animation_speed, preferences.minimap, preferences.volume, preferences.notify,
      preferences.mention ? fmt::format("\n# Your Discord or Slack member ID.\nmention = {}\n",
                                        toml_string(*preferences.mention))
                          : "");
}

}  // namespace

std::string name_fault(std::string_view name) {
  name = trimmed(name);
  if (!is_printable(name)) return "A name cannot hold control characters.";
  if (display_width(name) == 0 || name_key(name).empty()) return "A name is needed.";
  if (display_width(name) > kWidestPlayerName || name.size() > 4 * kWidestPlayerName) {
    return fmt::format("A name can be at most {} letters wide.", kWidestPlayerName);
  }
  return {};
}

Preferences read_preferences(const Storage& storage) {
  Preferences preferences;
  const auto text = storage.read(kSettingsFile);
  if (!text) return preferences;
  const auto table = TomlTable::parse(*text, storage.describe(kSettingsFile));
  table.allow_only({"name", "scale", "animation_speed", "minimap", "volume", "notify", "mention"});

  preferences.name = table.text_or("name", "");
  if (const auto fault = name_fault(preferences.name); !preferences.name.empty() && !fault.empty())
    table.fail("name", fault);
  if (table.has("scale") && name_key(table.scalar("scale")) != "automatic")
    preferences.scale = number_in(table, "scale", kLeastScale, kMostScale, ", or \"automatic\"");
  if (table.has("animation_speed"))
    preferences.animation_speed = number_in(table, "animation_speed", 0, kFastestAnimation);
  preferences.minimap = table.flag_or("minimap", preferences.minimap);
  if (table.has("volume")) preferences.volume = number_in(table, "volume", 0, 100);
  preferences.notify = table.flag_or("notify", preferences.notify);
  if (table.has("mention")) {
    preferences.mention = table.scalar("mention");
    if (!preferences.mention->empty() && !is_member_id(*preferences.mention))
      table.fail("mention", kMemberIdFault);
  }
  return preferences;
}

void change_preferences(const Storage& storage, const std::function<void(Preferences&)>& change) {
  Preferences preferences = read_preferences(storage);
  change(preferences);
  storage.write(kSettingsFile, preferences_text(preferences));
}

}  // namespace redoubt
