// The boards that a player adds to the games on this computer.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace redoubt {

namespace pb {
class Board;
}

struct ImportedMap {
  std::string fault;  ///< If set, there is no board.
  std::shared_ptr<const pb::Board> board;
  std::vector<std::string> layers;
  std::string layer;  ///< Empty for all of a drawing.
  std::vector<std::string> warnings;
};

class LocalBoards {
 public:
  virtual ~LocalBoards() = default;

  /// Where to begin looking for a map.
  virtual std::filesystem::path first_folder() const = 0;

  /// In the background, and in place of any earlier one. With no `layer` it takes the likeliest.
  virtual void begin_import(const std::filesystem::path& source, const std::string& game,
                            const std::optional<std::string>& layer) = 0;

  /// Unset until the import has ended.
  virtual const std::optional<ImportedMap>& imported() const = 0;

  /// Has the local server offer the imported board, and returns its key. Throws std::runtime_error.
  virtual std::string keep_imported() = 0;

  /// In a window of its own. Throws std::runtime_error.
  virtual void open_editor() = 0;
};

}  // namespace redoubt
