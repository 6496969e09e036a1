#include "common/system/process.hpp"

#include <algorithm>
#include <cerrno>
#include <system_error>

#include <sys/stat.h>
#include <unistd.h>

namespace redoubt {

std::filesystem::perms usual_file_permissions() {
  const mode_t mask = umask(0);
  umask(mask);
  return std::filesystem::perms{0666 & ~mask};
}

void replace_process(std::vector<std::string> command) {
  std::vector<char*> words(command.size() + 1);
  std::ranges::transform(command, words.begin(), [](std::string& word) { return word.data(); });
  execv(words[0], words.data());
  throw std::system_error(errno, std::generic_category(), "Cannot run " + command[0]);
}

}  // namespace redoubt
