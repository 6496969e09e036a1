#include "common/system/process.hpp"

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <system_error>

#include <sys/stat.h>
#include <unistd.h>

namespace redoubt {

const std::string_view kProgramEnding;

std::filesystem::path own_program() { return std::filesystem::read_symlink("/proc/self/exe"); }

std::string own_user() { return "uid " + std::to_string(geteuid()); }

std::filesystem::perms usual_file_permissions() {
  const mode_t mask = umask(0);
  umask(mask);
  return std::filesystem::perms{0666 & ~mask};
}

std::vector<int> ending_signals() { return {SIGINT, SIGTERM, SIGHUP}; }

bool is_reload_signal(int signal) { return signal == SIGHUP; }

void survive_failed_writes() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

void replace_process(std::vector<std::string> command) {
  std::vector<char*> words(command.size() + 1);
  std::ranges::transform(command, words.begin(), [](std::string& word) { return word.data(); });
  execv(words[0], words.data());
  throw std::system_error(errno, std::generic_category(), "Cannot run " + command[0]);
}

}  // namespace redoubt
