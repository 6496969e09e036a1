// Files that only their owner may read, and that a crash leaves whole. Faults throw InputError.
#pragma once

#include <filesystem>
#include <memory>
#include <string_view>

#include "common/system/system_file.hpp"

namespace redoubt {

/// Makes it and any missing parents with mode 0700.
void make_private_folder(const std::filesystem::path& folder);

/// Replaces the file at one stroke, with mode 0600, and returns once it is on disk.
void write_private_file(const std::filesystem::path& file, std::string_view bytes);

/// It is not locked yet.
std::unique_ptr<SystemFile> open_lock_file(const std::filesystem::path& file);

}  // namespace redoubt
