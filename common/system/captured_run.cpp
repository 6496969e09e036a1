#include "common/system/captured_run.hpp"

#include "common/system/staged_file.hpp"

namespace redoubt {

CapturedRun::CapturedRun(std::vector<std::string> command,
                         const std::optional<std::string>& input) {
  if (input) {
    StagedFile file(command.emplace_back((folder_.path / "input").string()));
    file.append(*input);
    file.put_in_place();
  }
  child_.emplace(ChildProcess::Launch{.command = std::move(command),
                                      .output = folder_.path / "output",
                                      .errors = folder_.path / "errors"});
}

std::string CapturedRun::output() const {
  return read_file(folder_.path / "output") + read_file(folder_.path / "errors");
}

}  // namespace redoubt
