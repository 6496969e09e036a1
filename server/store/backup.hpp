// Whole copies of the database: taking one beside a running server, and putting one back.
// Faults throw InputError, and leave every file as it was.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>

namespace redoubt {

/// It may throw to cancel the copy. It goes on being called while the copy is checked.
using CopyProgress = std::function<void(std::int64_t done, std::int64_t total)>;

/// Throws unless writing `file` is safe: it must be new or a plain file, and no part of a data
/// folder's database, however it is spelt.
void require_spare_file(const std::filesystem::path& file, const std::filesystem::path& folder);

/// Returns how many matches the copy holds.
std::int64_t back_up(const std::filesystem::path& folder, const std::filesystem::path& file,
                     const CopyProgress& progress);

struct Restored {
  std::int64_t matches = 0;
  std::filesystem::path replaced;  ///< A data folder that holds the old database, if there was one.
};

/// Takes the folder's lock.
Restored restore(const std::filesystem::path& folder, const std::filesystem::path& file,
                 const CopyProgress& progress);

}  // namespace redoubt
