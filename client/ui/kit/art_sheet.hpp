// One texture with the shipped pictures, and those of the game that is being shown.
#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "client/platform/application.hpp"
#include "client/ui/kit/rect.hpp"
#include "common/layout/artwork.hpp"

namespace redoubt {

namespace pb {
class Catalogue;
}

/// Its pixels are white, with the pictures in their alpha.
class ArtSheet {
 public:
  /// Gives the SVG text with that hash, or null while it is missing.
  using FindPicture = std::function<const std::string*(const std::string& hash)>;

  explicit ArtSheet(const std::filesystem::path& folder);

  /// After the next `rebuild`, the game's pictures stand in for shipped ones of the same name.
  void use_pictures(const pb::Catalogue& catalogue, const FindPicture& find_picture);
  bool is_stale() const { return is_stale_; }
  /// Call it between frames, since it moves the cells.
  void rebuild();

  /// In texture coordinates. Null if there is no picture of that name, such as "icons/undo".
  const Rect* find(std::string_view name) const;
  ImTextureID texture() { return &texture_; }

  /// The logo, for the window.
  Texture window_icon() const;

 private:
  std::map<std::string, Mask> shipped_;
  std::map<std::string, std::string> game_hashes_;  ///< By name.
  std::map<std::string, Mask> game_masks_;          ///< By hash. Empty for an unreadable file.
  std::map<std::string, Rect, std::less<>> cells_;
  Texture texture_{.has_mipmaps = true};
  bool is_stale_ = true;
};

}  // namespace redoubt
