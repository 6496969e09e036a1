#include "server/library/board_ruleset.hpp"

#include <fmt/core.h>

#include "common/base/files.hpp"
#include "proto/board.pb.h"
#include "proto/catalogue.pb.h"

namespace redoubt {
namespace {

/// A board keeps its rules without their line numbers, so this builds the game from the file's.
void rebuild_from_file(const GameEntry& game, const std::string& data, const pb::Board& board,
                       const std::filesystem::path& file) {
  const TomlTable sheet = TomlTable::parse(read_file(file), file.string());
  if (!sheet.has("rules")) return;
  game.build(GameSource(data, data_file_of(game), board, {}, sheet.table("rules")));
}

}  // namespace

std::shared_ptr<const Ruleset> board_ruleset(const GameEntry& game, const std::string& data,
                                             pb::Board board, const std::filesystem::path& file,
                                             const PictureList& pictures) {
  if (game.complete != nullptr) game.complete(board);
  try {
    return with_pictures(
        {game,
         std::make_shared<const Edition>(std::string(game.key), data, board.SerializeAsString()),
         Settings{}},
        pictures);
  } catch (const InputError& error) {
    std::string fault = error.what();
    try {
      rebuild_from_file(game, data, board, file);
    } catch (const InputError& exact) {
      fault = exact.what();
    }
    throw InputError(
        fault.starts_with(file.string()) ? fault : fmt::format("{}: {}", file.string(), fault));
  }
}

Settings with_seeds_drawn(const pb::Catalogue& catalogue, Settings chosen,
                          const std::function<std::uint64_t()>& draw) {
  for (const pb::Setting& setting : catalogue.settings()) {
    if (!setting.is_seed()) continue;
    const auto range = static_cast<std::uint64_t>(setting.most() - setting.least()) + 1;
    chosen.try_emplace(setting.key(), setting.least() + static_cast<std::int64_t>(draw() % range));
  }
  return chosen;
}

std::shared_ptr<const Edition> generated_edition(const GameEntry& game, const std::string& data,
                                                 const Settings& settings) {
  const pb::Board none;
  pb::Board board = game.generate(GameSource(data, data_file_of(game), none, settings));
  board.set_game(std::string(game.key));
  return std::make_shared<const Edition>(board.game(), data, board.SerializeAsString());
}

}  // namespace redoubt
