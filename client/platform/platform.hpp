// What the UI asks of the system that it runs on.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

namespace redoubt {

enum class FontRole : std::uint8_t { kRegular, kBold, kEastAsian };

struct FontFile {
  std::string bytes;
  int index = 0;  ///< Of the face, in a file that has several.
};

class Platform {
 public:
  virtual ~Platform() = default;

  /// The shipped `data/`.
  virtual std::filesystem::path data_folder() const = 0;

  /// Throws InputError if the system has no font at all.
  virtual FontFile font(FontRole role) const = 0;

  virtual std::string clipboard() const = 0;
  virtual void set_clipboard(std::string_view text) = 0;
};

}  // namespace redoubt
