#include "client/platform/desktop/folder_storage.hpp"

#include <fmt/core.h>

#include "client/platform/desktop/private_files.hpp"
#include "common/base/files.hpp"

namespace redoubt {

std::vector<std::string> FolderStorage::names() const {
  std::vector<std::string> found;
  std::error_code error;
  for (const auto& entry : std::filesystem::directory_iterator(folder_, error))
    found.push_back(entry.path().filename().string());
  if (error && error != std::errc::no_such_file_or_directory)
    throw InputError(fmt::format("Cannot read {}: {}.", folder_.string(), error.message()));
  return found;
}

std::optional<std::string> FolderStorage::read(const std::string& name) const {
  std::error_code error;
  if (!std::filesystem::exists(folder_ / name, error) && !error) return std::nullopt;
  return read_file(folder_ / name);
}

void FolderStorage::write(const std::string& name, std::string_view text) const {
  // People keep their settings elsewhere and link to them.
  std::error_code missing;
  const auto target = std::filesystem::canonical(folder_ / name, missing);
  write_private_file(missing ? folder_ / name : target, text);
}

void FolderStorage::remove(const std::string& name) const {
  std::error_code error;
  std::filesystem::remove(folder_ / name, error);
  if (error)
    throw InputError(fmt::format("Cannot remove {}: {}.", describe(name), error.message()));
}

void FolderStorage::exclusively(const std::function<void()>& work) const {
  const auto file = open_lock_file(folder_ / "lock");
  file->lock();
  work();
}

std::future<void> FolderStorage::in_background(std::function<void()> work) const {
  return std::async(std::launch::async, std::move(work));
}

}  // namespace redoubt
