// What a game allows on its boards and needs of them, from `games/GAME/board-needs.toml`.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "common/board/name_list.hpp"

namespace redoubt {

struct FeatureNeeds {
  int least = 0;
  /// Whether one that is given no name takes its place's.
  bool named = false;
};

struct BoardNeeds {
  std::string game;
  NameList terrains;
  NameList sides;  ///< Those that may have zones.
  int least_zones = 0;
  NameList feature_kinds;
  std::vector<FeatureNeeds> features;  ///< In step with `feature_kinds`.
};

/// Looks in the folder above the board's own, if that is the game's, and then in the shipped data.
/// Throws InputError, starting with `where` if there is no such game.
BoardNeeds load_board_needs(std::string_view game, const std::filesystem::path& board,
                            std::string_view where);

}  // namespace redoubt
