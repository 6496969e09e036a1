// The map in the editor and the file that it belongs to. Faults throw InputError and change
// nothing.
#pragma once

#include <filesystem>

#include "client/editor/map_history.hpp"
#include "common/board/board_needs.hpp"

namespace redoubt {

class MapDocument {
 public:
  /// A map that has no file yet. An empty `path` has still to be chosen.
  MapDocument(std::filesystem::path path, BoardNeeds needs, HexMap map);

  /// A map with flaws opens, but not a file that is only partly understood, since saving would
  /// lose the rest.
  static MapDocument open(const std::filesystem::path& board);

  /// The same, or a blank map if there is no such file. `game` may be empty.
  static MapDocument open_or_begin(const std::filesystem::path& board, std::string_view game);

  /// A generated map that has no file yet. It can be played as it is, and is no loss if closed.
  static MapDocument begin(std::string_view game);

  const std::filesystem::path& path() const { return path_; }
  const BoardNeeds& needs() const { return needs_; }
  const HexMap& map() const { return history_.map(); }
  MapHistory& history() { return history_; }
  const MapHistory& history() const { return history_; }

  bool has_file() const { return !file_text_.empty(); }
  bool has_unsaved_work() const { return map() != saved_; }

  /// The [rules] are taken from the file as it is now, since they are edited there. If the file
  /// holds anything else that would be lost, it is first set aside, and this returns where.
  std::optional<std::filesystem::path> save(const std::filesystem::path& board);

  /// Writes the map as another board, to try it. The map's own file is left as it is.
  void save_copy(const std::filesystem::path& board, const std::string& name) const;

  /// Writes the map in a new folder beside its file, for when there is nobody to ask. Returns
  /// where.
  std::filesystem::path save_recovery_copy() const;

 private:
  /// The text of its own file, which has its [rules] and its comments.
  std::string own_text() const;

  std::filesystem::path path_;
  BoardNeeds needs_;
  MapHistory history_;
  HexMap saved_;
  std::string file_text_;  ///< As it was last read or written.
};

}  // namespace redoubt
