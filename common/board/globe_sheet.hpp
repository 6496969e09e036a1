// A globe's file: one TOML sheet that names its tiles, with no drawing beside it.
#pragma once

#include <filesystem>

#include "common/base/toml_table.hpp"
#include "common/board/findings.hpp"
#include "common/globe/globe_map.hpp"

namespace redoubt {

bool is_globe_sheet(const TomlTable& table);

/// Adds all that is wrong to `findings`. Throws InputError if there is no telling the size.
pb::Board read_globe_sheet(const TomlTable& table, const std::filesystem::path& toml,
                           Findings& findings);

std::string globe_sheet_text(const GlobeMap& map, std::string_view name, std::string_view game);

}  // namespace redoubt
