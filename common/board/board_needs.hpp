// What a game allows on its boards and needs of them, from `games/GAME/board-needs.toml`.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "common/board/name_list.hpp"

namespace redoubt {

struct FeatureNeeds {
  int least = 0;
  /// Whether one that is given no name takes its place's.
  bool named = false;
  bool rare = false;  ///< The map tool's generator lays none.
};

struct PieceNeeds {
  bool is_building = false;
  bool needs_deposit = false;
};

enum class BoardKind : std::uint8_t { kDrawing, kHexes, kGalaxy };

struct BoardNeeds {
  std::string game;
  NameList terrains;
  NameList sides;  ///< Those that may have zones.
  int least_zones = 0;
  /// Places and links are enough, even if some cannot be reached, and so is a globe.
  bool takes_any_board = false;
  NameList feature_kinds;
  std::vector<FeatureNeeds> features;  ///< In step with `feature_kinds`.
  std::filesystem::path folder;        ///< Of the game's data.

  /// What its boards are. A hex map's deposits are the features above.
  BoardKind board_kind = BoardKind::kDrawing;
  NameList piece_kinds;            ///< What a faction may start with.
  std::vector<PieceNeeds> pieces;  ///< In step with `piece_kinds`.
  std::vector<std::pair<std::string, std::string>> colours;

  PieceNeeds piece(std::string_view kind) const;

  /// Of a terrain or a feature, as "#rrggbb".
  std::string colour(std::string_view key) const;
};

/// Looks in the folder above the board's own, if that is the game's, and then in the shipped data.
/// Throws InputError, starting with `where` if there is no such game.
BoardNeeds load_board_needs(std::string_view game, const std::filesystem::path& board,
                            std::string_view where);

/// The same, and the game must take drawn boards.
BoardNeeds load_drawing_needs(std::string_view game, const std::filesystem::path& board,
                              std::string_view where);

/// The same, and it must take any board. With no `game`, it is the only one that does.
BoardNeeds load_any_board_needs(std::string_view game, const std::filesystem::path& board,
                                std::string_view where);

/// The same for a hex board. With no `game`, it is the only one that takes such boards.
BoardNeeds load_hex_needs(std::string_view game, const std::filesystem::path& board,
                          std::string_view where);

/// Likewise for a galaxy.
BoardNeeds load_galaxy_needs(std::string_view game, const std::filesystem::path& board,
                             std::string_view where);

}  // namespace redoubt
