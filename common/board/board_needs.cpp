#include "common/board/board_needs.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "common/base/files.hpp"
#include "common/base/installation.hpp"
#include "common/base/text.hpp"
#include "common/base/toml_table.hpp"
#include "common/board/drawing.hpp"

namespace redoubt {
namespace {

constexpr std::string_view kNeedsFile = "board-needs.toml";

std::vector<std::filesystem::path> game_folders(const std::filesystem::path& board) {
  std::vector<std::filesystem::path> folders;
  std::error_code absent;
  for (const auto& entry : std::filesystem::directory_iterator(shipped_data() / "games", absent)) {
    folders.push_back(entry.path());
  }
  std::ranges::sort(folders);
  folders.insert(folders.begin(),
                 std::filesystem::absolute(board).lexically_normal().parent_path().parent_path());
  std::erase_if(folders, [&](const auto& folder) { return !exists(folder / kNeedsFile, absent); });
  return folders;
}

int count_in(const TomlTable& table, std::string_view key) {
  return table.has(key) ? static_cast<int>(table.integer(key, 0, kMostPlaces)) : 0;
}

}  // namespace

BoardNeeds load_board_needs(std::string_view game, const std::filesystem::path& board,
                            std::string_view where) {
  const auto folders = game_folders(board);
  std::vector<std::string> names;
  names.reserve(folders.size());
  for (const auto& folder : folders) names.push_back(folder.filename().string());
  const NameList games(std::move(names));
  const auto found = games.find(game);
  if (!found)
    throw InputError(printable(fmt::format("{}: {}", where, games.unknown("game", game))));

  const auto file = folders[*found] / kNeedsFile;
  const auto table = TomlTable::parse(read_file(file), file.string());
  table.allow_only({"terrains", "zone_sides", "least_zones", "features"});
  BoardNeeds needs{games.names()[*found], NameList(table.texts("terrains")),
                   NameList(table.texts("zone_sides")), count_in(table, "least_zones")};
  if (!table.has("features")) return needs;
  const TomlTable features = table.table("features");
  needs.feature_kinds = NameList(features.keys());
  for (const std::string& kind : features.keys()) {
    const TomlTable feature = features.table(kind);
    feature.allow_only({"least", "named"});
    needs.features.push_back({count_in(feature, "least"), feature.flag_or("named", false)});
  }
  return needs;
}

}  // namespace redoubt
