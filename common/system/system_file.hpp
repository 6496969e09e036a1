// What is done to files and that std::filesystem does not offer.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>

namespace redoubt {

/// Open for reading and writing. Child processes do not inherit it.
class SystemFile {
 public:
  /// Each makes the file if it is missing. On Windows a file is as private as its folder.
  enum Opening : std::uint8_t { kPublic, kPrivate, kNewAndPrivate };

  SystemFile(const std::filesystem::path& path, Opening opening);
  SystemFile(const SystemFile&) = delete;
  SystemFile& operator=(const SystemFile&) = delete;
  ~SystemFile();

  /// Why it could not be opened, if it could not.
  std::error_code failure() const { return failure_; }

  std::string read_start(std::size_t limit) const;
  std::error_code write(std::uint64_t offset, std::string_view bytes) const;
  /// Returns once what was written is on disk.
  std::error_code sync() const;
  /// Takes that much room on the disk, if there is enough.
  void allocate(std::uint64_t bytes) const;

  /// A lock among processes. It lasts until the file is closed, however the process ends.
  void lock() const;
  bool try_lock() const;

 private:
  std::intptr_t handle_;
  std::error_code failure_;
};

/// All zeros for a file that is missing.
struct FileFacts {
  std::uint64_t identity = 0;  ///< It differs once another file has taken the name.
  std::uint64_t size = 0;
  std::int64_t changed = 0;  ///< When its contents or permissions last did, in the system's units.
};

FileFacts facts_of(const std::filesystem::path& file);

/// Why this process may not write to a file or folder that exists.
std::error_code write_refusal(const std::filesystem::path& path);

/// Gives `from` the name `to` at one stroke, in place of any file that has it.
std::error_code rename_over(const std::filesystem::path& from, const std::filesystem::path& to);

/// Returns once the names in it are on disk.
std::error_code flush_folder(const std::filesystem::path& folder);

/// Its parent must exist.
std::error_code create_private_folder(const std::filesystem::path& folder);

/// What root makes in a server's folder must stay writable by the server.
std::error_code give_to_folder_owner(const std::filesystem::path& folder,
                                     const std::filesystem::path& file);

}  // namespace redoubt
