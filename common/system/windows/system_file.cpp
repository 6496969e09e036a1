#include "common/system/system_file.hpp"

#include <algorithm>

#include "common/system/windows/win32.hpp"

namespace redoubt {
namespace {

// NOLINTNEXTLINE(performance-no-int-to-ptr): a handle is a number with a pointer's type.
HANDLE native(std::intptr_t handle) { return reinterpret_cast<HANDLE>(handle); }

std::error_code error_of(BOOL has_succeeded) {
  return has_succeeded != 0 ? std::error_code() : last_error();
}

OVERLAPPED position(std::uint64_t offset) {
  OVERLAPPED at{};
  at.Offset = static_cast<DWORD>(offset);
  at.OffsetHigh = static_cast<DWORD>(offset >> 32);
  return at;
}

/// Nobody else can read a locked byte, so the lock is on one far past the end.
bool take_lock(HANDLE file, DWORD flags) {
  OVERLAPPED at = position(std::uint64_t{1} << 40);
  return LockFileEx(file, LOCKFILE_EXCLUSIVE_LOCK | flags, 0, 1, 0, &at) != 0;
}

/// A file or a folder.
Handle open_existing(const std::filesystem::path& path, DWORD access) {
  return owned(CreateFileW(path.c_str(), access, kShareAll, nullptr, OPEN_EXISTING,
                           FILE_FLAG_BACKUP_SEMANTICS, nullptr));
}

}  // namespace

SystemFile::SystemFile(const std::filesystem::path& path, Opening opening)
    : handle_(reinterpret_cast<std::intptr_t>(CreateFileW(
          path.c_str(), GENERIC_READ | GENERIC_WRITE, kShareAll, nullptr,
          opening == kNewAndPrivate ? CREATE_NEW : OPEN_ALWAYS, FILE_ATTRIBUTE_NORMAL, nullptr))),
      failure_(handle_ == -1 ? last_error() : std::error_code()) {}

SystemFile::~SystemFile() {
  if (!failure_) CloseHandle(native(handle_));
}

std::string SystemFile::read_start(std::size_t limit) const {
  std::string bytes(limit, '\0');
  OVERLAPPED at = position(0);
  DWORD length = 0;
  ReadFile(native(handle_), bytes.data(), static_cast<DWORD>(limit), &length, &at);
  bytes.resize(length);
  return bytes;
}

std::error_code SystemFile::write(std::uint64_t offset, std::string_view bytes) const {
  for (std::size_t done = 0; done < bytes.size();) {
    OVERLAPPED at = position(offset + done);
    auto length = static_cast<DWORD>(std::min<std::size_t>(bytes.size() - done, 1 << 30));
    if (WriteFile(native(handle_), &bytes[done], length, &length, &at) == 0) return last_error();
    done += length;
  }
  return {};
}

std::error_code SystemFile::sync() const { return error_of(FlushFileBuffers(native(handle_))); }

void SystemFile::allocate(std::uint64_t bytes) const {
  FILE_END_OF_FILE_INFO end{};
  end.EndOfFile.QuadPart = static_cast<LONGLONG>(bytes);
  SetFileInformationByHandle(native(handle_), FileEndOfFileInfo, &end, sizeof end);
}

void SystemFile::lock() const { take_lock(native(handle_), 0); }

bool SystemFile::try_lock() const { return take_lock(native(handle_), LOCKFILE_FAIL_IMMEDIATELY); }

FileFacts facts_of(const std::filesystem::path& file) {
  const Handle opened = open_existing(file, FILE_READ_ATTRIBUTES);
  BY_HANDLE_FILE_INFORMATION facts{};
  FILE_BASIC_INFO times{};
  if (!opened || GetFileInformationByHandle(opened.get(), &facts) == 0) return {};
  GetFileInformationByHandleEx(opened.get(), FileBasicInfo, &times, sizeof times);
  return {std::uint64_t{facts.nFileIndexHigh} << 32 | facts.nFileIndexLow,
          std::uint64_t{facts.nFileSizeHigh} << 32 | facts.nFileSizeLow,
          std::max(times.ChangeTime.QuadPart, times.LastWriteTime.QuadPart)};
}

std::error_code write_refusal(const std::filesystem::path& path) {
  if (open_existing(path, FILE_WRITE_DATA)) return {};
  const std::error_code error = last_error();
  return error.value() == ERROR_ACCESS_DENIED ? error : std::error_code();
}

std::error_code rename_over(const std::filesystem::path& from, const std::filesystem::path& to) {
  // It fails while a reader, such as a virus scanner, has either file open.
  for (DWORD pause_ms = 1;; pause_ms *= 2) {
    const std::error_code error = error_of(
        MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH));
    const bool may_pass =
        error.value() == ERROR_ACCESS_DENIED || error.value() == ERROR_SHARING_VIOLATION;
    if (!may_pass || pause_ms > 500) return error;
    Sleep(pause_ms);
  }
}

std::error_code flush_folder(const std::filesystem::path& folder) {
  // Only some file systems can, and on the others `rename_over` has already waited for the disk.
  if (const Handle opened = open_existing(folder, FILE_WRITE_DATA)) FlushFileBuffers(opened.get());
  return {};
}

std::error_code create_private_folder(const std::filesystem::path& folder) {
  // It inherits the permissions of the user's profile.
  return error_of(CreateDirectoryW(folder.c_str(), nullptr));
}

std::error_code give_to_folder_owner(const std::filesystem::path& /*folder*/,
                                     const std::filesystem::path& /*file*/) {
  return {};  // A new file inherits its folder's permissions.
}

}  // namespace redoubt
