#include "client/platform/desktop/profile.hpp"

#include <fmt/core.h>

#include "common/base/files.hpp"
#include "common/system/process.hpp"
#include "common/system/windows/win32.hpp"

namespace redoubt {

ProfilePaths ProfilePaths::from(std::map<std::string, std::string> variables) {
  const auto folder = [&](const char* name) {
    const std::filesystem::path given = variables[name];
    if (given.is_absolute()) return given / "Redoubt";
    throw InputError(fmt::format("Redoubt has nowhere to keep its files. Set {}.", name));
  };
  return {folder("APPDATA"), folder("LOCALAPPDATA"), variables["USERNAME"]};
}

void register_link_scheme(const ProfilePaths& /*paths*/) {
  const auto set = [](const std::wstring& key, const wchar_t* name, const std::wstring& value) {
    RegSetKeyValueW(HKEY_CURRENT_USER, (LR"(Software\Classes\redoubt)" + key).c_str(), name, REG_SZ,
                    value.c_str(), static_cast<DWORD>((value.size() + 1) * sizeof(wchar_t)));
  };
  set(L"", nullptr, L"URL:Redoubt");
  set(L"", L"URL Protocol", L"");
  set(LR"(\shell\open\command)", nullptr, L'"' + own_program().native() + LR"(" "%1")");
}

}  // namespace redoubt
