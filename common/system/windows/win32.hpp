// Handles, errors and strings as the calls of Windows take them.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <system_error>

#include <windows.h>

namespace redoubt {

using Handle = std::unique_ptr<void, BOOL (*)(HANDLE)>;

/// Null if the call that gave it failed.
inline Handle owned(HANDLE handle) {
  return {handle == INVALID_HANDLE_VALUE ? nullptr : handle, CloseHandle};
}

inline std::error_code last_error() {
  return {static_cast<int>(GetLastError()), std::system_category()};
}

inline constexpr DWORD kShareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

inline std::wstring to_wide(std::string_view text) { return std::filesystem::path(text).native(); }

}  // namespace redoubt
