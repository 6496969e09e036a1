// A run of another program whose output is wanted.
#pragma once

#include <optional>

#include "common/system/child_process.hpp"
#include "common/system/temporary_folder.hpp"

namespace redoubt {

class CapturedRun {
 public:
  /// With `input`, the name of a temporary file that holds it is added to the command. Throws
  /// std::runtime_error if no temporary file can be made.
  explicit CapturedRun(std::vector<std::string> command,
                       const std::optional<std::string>& input = std::nullopt);

  /// As ChildProcess::wait.
  std::optional<int> wait(std::chrono::milliseconds limit = {}) { return child_->wait(limit); }
  /// Its stdout, and then its stderr.
  std::string output() const;

 private:
  TemporaryFolder folder_;
  std::optional<ChildProcess> child_;
};

}  // namespace redoubt
