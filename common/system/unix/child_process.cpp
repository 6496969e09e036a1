#include "common/system/child_process.hpp"

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <memory>
#include <system_error>
#include <thread>

#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace redoubt {
namespace {

using OpenFile = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

OpenFile open_or_throw(const std::filesystem::path& path, const char* mode) {
  OpenFile file(std::fopen(path.c_str(), mode), std::fclose);
  if (!file) throw std::system_error(errno, std::generic_category(), path.string());
  return file;
}

std::vector<char*> c_strings(std::vector<std::string>& strings) {
  std::vector<char*> pointers;
  pointers.reserve(strings.size() + 1);
  for (std::string& each : strings) pointers.push_back(each.data());
  pointers.push_back(nullptr);
  return pointers;
}

}  // namespace

void start_detached(std::vector<std::string> command) {
  if (access(command[0].c_str(), X_OK) != 0)
    throw std::system_error(errno, std::generic_category(), "Cannot run " + command[0]);
  const auto arguments = c_strings(command);
  const pid_t child = fork();
  if (child < 0) throw std::system_error(errno, std::generic_category(), "fork");
  if (child > 0) {
    waitpid(child, nullptr, 0);
    return;
  }
  // The program is a grandchild, so that nobody here has to wait for it.
  if (fork() == 0) {
    setsid();
    closefrom(STDERR_FILENO + 1);
    execv(arguments[0], arguments.data());
  }
  _exit(0);
}

ChildProcess::ChildProcess(const Launch& launch) {
  // All is made ready first, since little is safe between fork and exec in a threaded program.
  auto command = launch.command;
  auto environment = launch.environment();
  const auto arguments = c_strings(command);
  const auto variables = c_strings(environment);
  const OpenFile input = open_or_throw("/dev/null", "re");
  const OpenFile output = open_or_throw(launch.output, "we");
  const OpenFile errors = open_or_throw(launch.errors, "we");

  id_ = fork();
  if (id_ < 0) throw std::system_error(errno, std::generic_category(), "fork");
  if (id_ > 0) return;
  prctl(PR_SET_PDEATHSIG, SIGTERM);
  dup2(fileno(input.get()), STDIN_FILENO);
  dup2(fileno(output.get()), STDOUT_FILENO);
  dup2(fileno(errors.get()), STDERR_FILENO);
  closefrom(STDERR_FILENO + 1);
  execvpe(arguments[0], arguments.data(), variables.data());
  _exit(127);
}

ChildProcess::~ChildProcess() {
  constexpr std::chrono::seconds kPatience{5};
  signal(SIGTERM);
  if (wait(kPatience)) return;
  signal(SIGKILL);
  wait(kPatience);
}

void ChildProcess::signal(int number) {
  if (!wait()) kill(id_, number);
}

std::optional<int> ChildProcess::wait(std::chrono::milliseconds limit) {
  const auto deadline = std::chrono::steady_clock::now() + limit;
  while (!exit_code_) {
    int status = 0;
    if (waitpid(id_, &status, WNOHANG) == id_) {
      exit_code_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    } else if (std::chrono::steady_clock::now() >= deadline) {
      break;
    } else {
      std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
  }
  return exit_code_;
}

}  // namespace redoubt
