#include "common/system/process.hpp"

#include <csignal>
#include <cstdlib>

#include "common/system/child_process.hpp"
#include "common/system/windows/win32.hpp"

namespace redoubt {

const std::string_view kProgramEnding = ".exe";

std::filesystem::path own_program() {
  constexpr DWORD kLongestPath = 32'768;
  std::wstring name(kLongestPath, L'\0');
  name.resize(GetModuleFileNameW(nullptr, name.data(), kLongestPath));
  return name;
}

std::string own_user() { return "user " + process_variables()["USERNAME"]; }

std::filesystem::perms usual_file_permissions() { return std::filesystem::perms{0666}; }

std::vector<int> ending_signals() { return {SIGINT, SIGTERM, SIGBREAK}; }

// Windows has no such signal, and none for a failed write.
bool is_reload_signal(int /*signal*/) { return false; }
void survive_failed_writes() {}

// Nor can it replace a process, so this one waits for the other.
void replace_process(std::vector<std::string> command) {
  ChildProcess child({.command = std::move(command)});
  std::optional<int> code;
  while (!code) code = child.wait(std::chrono::hours(1));
  std::exit(*code);
}

}  // namespace redoubt
