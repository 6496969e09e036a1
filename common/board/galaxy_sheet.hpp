// A galaxy's file: one TOML sheet that lists its stars and nebulae, with no drawing beside it.
#pragma once

#include <filesystem>

#include "common/base/toml_table.hpp"
#include "common/board/findings.hpp"
#include "common/galaxy/galaxy.hpp"

namespace redoubt {

bool is_galaxy_sheet(const TomlTable& table);

/// As much as can be read, with all that is wrong added to `findings`. Throws InputError if there
/// is no telling the size.
Galaxy read_galaxy_sheet(const TomlTable& table, const std::filesystem::path& toml,
                         Findings& findings);

/// The file's text, for a galaxy with no rules of its own.
std::string galaxy_sheet_text(const Galaxy& galaxy);

}  // namespace redoubt
