// Naming a board's files, and writing them so that nothing is lost. Faults throw InputError.
#pragma once

#include <filesystem>
#include <ostream>
#include <string_view>

namespace redoubt {

/// `board` may have either of a board's endings, or none.
std::filesystem::path board_path(std::filesystem::path board, std::string_view ending);

/// Makes its folder too. A failure or a crash leaves the old file whole.
void replace_file(const std::filesystem::path& path, std::string_view bytes);

/// The first of FILE.~1~, FILE.~2~ and so on that is not taken.
std::filesystem::path spare_path(const std::filesystem::path& file);

/// Copies the file to its spare path, and returns that.
std::filesystem::path set_aside(const std::filesystem::path& file);

/// Replaces the sheet, after setting aside one that differs and saying so in `log`.
void write_generated_sheet(const std::filesystem::path& toml, std::string_view text,
                           std::ostream& log);

}  // namespace redoubt
