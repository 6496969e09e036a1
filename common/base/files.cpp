#include "common/base/files.hpp"

#include <cerrno>
#include <fstream>
#include <system_error>

#include <fmt/core.h>

namespace redoubt {

std::string read_file(const std::filesystem::path& path, std::size_t limit) {
  const auto unreadable = [&](const std::error_code& cause) {
    return InputError(fmt::format("Cannot read {}: {}.", path.string(), cause.message()));
  };
  std::error_code error;
  const auto size = std::filesystem::file_size(path, error);
  if (error) throw unreadable(error);
  if (size > limit) {
    throw InputError(fmt::format("{} has {} bytes; the limit is {}.", path.string(), size, limit));
  }
  std::string bytes(size, '\0');
  std::ifstream file(path, std::ios::binary);
  if (!file.read(bytes.data(), std::ssize(bytes))) {
    throw unreadable({errno, std::generic_category()});
  }
  return bytes;
}

}  // namespace redoubt
