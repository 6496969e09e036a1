#include "server/rules/game_source.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "common/base/files.hpp"
#include "common/base/text.hpp"
#include "proto/board.pb.h"
#include "proto/catalogue.pb.h"

namespace redoubt {

GameSource::GameSource(std::string_view data, const std::string& source, const pb::Board& board,
                       Settings settings, std::optional<TomlTable> board_rules)
    : board_(board),
      data_(TomlTable::parse(data, source)),
      board_rules_(board_rules ? std::move(*board_rules)
                               : TomlTable::parse(board.rules(),
                                                  fmt::format("[rules] of {}", board.name()))),
      settings_(std::move(settings)) {}

const TomlTable& GameSource::holder_of(std::string_view key) const {
  return board_rules_.has(key) ? board_rules_ : data_;
}

void GameSource::allow_only(std::initializer_list<std::string> known) const {
  data_.allow_only(known);
  board_rules_.allow_only(known);
}

std::int64_t GameSource::offer(const SettingSpec& spec, pb::Catalogue& catalogue) const {
  const auto chosen = settings_.find(spec.key);
  const std::int64_t value = chosen == settings_.end() ? spec.usual : chosen->second;
  if (value < spec.least || value > spec.most) {
    throw InputError(fmt::format("The setting '{}' is {}; it must be from {} to {}.", spec.key,
                                 value, spec.least, spec.most));
  }
  pb::Setting& setting = *catalogue.add_settings();
  setting.set_key(spec.key);
  setting.set_name(spec.name);
  setting.set_about(spec.about);
  setting.set_least(spec.least);
  setting.set_most(spec.most);
  setting.set_value(value);
  setting.mutable_choices()->Assign(spec.choices.begin(), spec.choices.end());
  setting.set_is_seed(spec.is_seed);
  setting.set_is_advanced(spec.is_advanced);
  setting.set_is_unused(spec.is_unused);
  return value;
}

void GameSource::require_offered(const pb::Catalogue& catalogue) const {
  std::vector<std::string> offered;
  for (const pb::Setting& setting : catalogue.settings()) offered.push_back(setting.key());
  for (const auto& [key, value] : settings_) {
    if (std::ranges::find(offered, key) != offered.end()) continue;
    throw InputError(fmt::format("{} has no setting '{}'.{}", catalogue.name(), printable(key),
                                 did_you_mean(key, offered)));
  }
}

std::string data_folder_of(const GameEntry& game) {
  std::string_view folder = game.data_folder;
  while (folder.ends_with('/')) folder.remove_suffix(1);
  return folder.empty() ? fmt::format("games/{}", game.key) : std::string(folder);
}

std::string data_file_of(const GameEntry& game) { return data_folder_of(game) + "/rules.toml"; }

}  // namespace redoubt
