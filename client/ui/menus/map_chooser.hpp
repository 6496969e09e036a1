// A folder's maps and subfolders to pick from, and a field for a path.
#pragma once

#include <filesystem>
#include <optional>

#include "client/ui/kit/widgets.hpp"

namespace redoubt {

class MapChooser {
 public:
  explicit MapChooser(const std::filesystem::path& folder) { list(folder); }

  /// It fills the panel, and returns a map once one is picked.
  std::optional<std::filesystem::path> draw(Ui& ui);

 private:
  struct Entry {
    bool is_folder = false;  ///< And not a map.
    std::string name;
    std::filesystem::path path;
  };

  void list(const std::filesystem::path& folder);
  std::optional<std::filesystem::path> open(const std::filesystem::path& path);

  std::filesystem::path folder_;
  std::string typed_;
  std::vector<Entry> entries_;
  std::filesystem::path picked_;
};

}  // namespace redoubt
