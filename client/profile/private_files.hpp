// Files that only their owner may read, and that a crash leaves whole. Faults throw InputError.
#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>

namespace redoubt {

/// Where the player's files belong, by the XDG rules. None of them need exist.
struct ProfilePaths {
  std::filesystem::path settings;
  std::filesystem::path matches;
  std::filesystem::path local_server;

  static ProfilePaths from(const std::map<std::string, std::string>& variables);
};

/// Makes it and any missing parents with mode 0700.
void make_private_folder(const std::filesystem::path& folder);

/// Replaces the file at one stroke, with mode 0600, and returns once it is on disk.
void write_private_file(const std::filesystem::path& file, std::string_view bytes);

/// The text as a TOML string.
std::string toml_quoted(std::string_view text);

/// A lock among processes, held from when it is taken until this ends.
class FileLock {
 public:
  explicit FileLock(const std::filesystem::path& file);
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;
  ~FileLock();

  void take() const;
  bool try_take() const;

 private:
  int descriptor_;
};

}  // namespace redoubt
