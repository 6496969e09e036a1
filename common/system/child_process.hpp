// Another program, started by this one. It is stopped when this one ends, however that is.
#pragma once

#include <chrono>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace redoubt {

/// The environment of this process.
std::map<std::string, std::string> process_variables();

/// Starts a program that goes on by itself after this one ends. Throws if there is no such file.
void start_detached(std::vector<std::string> command);

class ChildProcess {
 public:
  struct Launch {
    std::vector<std::string> command;  ///< A bare program name is looked for on PATH.
    std::filesystem::path output;      ///< Files for its stdout and stderr.
    std::filesystem::path errors;
    std::map<std::string, std::string> variables;  ///< On top of this process's own.
    std::string withheld;  ///< It inherits no variable whose name starts with this.

    /// Each variable that it gets, as "NAME=VALUE".
    std::vector<std::string> environment() const;
  };

  /// A program that cannot be started exits with 127. Throws if a file cannot be made.
  explicit ChildProcess(const Launch& launch);
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;

  /// Asks it to stop, and kills it if it has not within a few seconds.
  ~ChildProcess();

  int id() const { return id_; }
  /// On Windows every signal kills it.
  void signal(int number);

  /// Its exit code, or 128 plus the signal that ended it; nothing if it still runs after `limit`.
  std::optional<int> wait(std::chrono::milliseconds limit = {});

 private:
  int id_ = 0;
  std::shared_ptr<void> process_;  ///< Handles, on Windows.
  std::shared_ptr<void> job_;
  std::optional<int> exit_code_;
};

}  // namespace redoubt
