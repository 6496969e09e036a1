// What the editor asks. Each dialog only gathers an answer; the screen acts on it.
#pragma once

#include <filesystem>

#include "client/ui/kit/widgets.hpp"
#include "common/hex/hex_generator.hpp"

namespace redoubt {

enum class Reply : std::uint8_t { kNone, kCancel, kYes, kDiscard };

// `fault` is why the last Yes did not work, if it did not.

struct NewMapDialog {
  HexRecipe recipe;
  bool is_blank = false;
  std::string seed;

  Reply draw(Ui& ui, std::string_view fault);
};

struct ResizeDialog {
  int columns = 0;
  int rows = 0;

  Reply draw(Ui& ui);
};

struct FileDialog {
  /// It starts in the folder of `beside`, and lists the boards there.
  FileDialog(const std::filesystem::path& beside, bool for_saving);

  std::filesystem::path folder;
  std::vector<std::string> boards;
  bool is_for_saving;
  std::string typed;

  std::filesystem::path chosen() const;
  Reply draw(Ui& ui, std::string_view fault);
};

/// Yes is to save.
Reply ask_about_unsaved_work(Ui& ui, std::string_view fault);

}  // namespace redoubt
