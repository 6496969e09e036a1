// Reading whole files, with errors that name the file and the cause.
#pragma once

#include <cstddef>
#include <filesystem>
#include <stdexcept>
#include <string>

namespace redoubt {

/// A fault in something that a person supplied. Its message is meant for that person.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

inline constexpr std::size_t kLargestFile = std::size_t{32} << 20;

/// Throws InputError if the file cannot be read or is larger than `limit` bytes.
std::string read_file(const std::filesystem::path& path, std::size_t limit = kLargestFile);

}  // namespace redoubt
