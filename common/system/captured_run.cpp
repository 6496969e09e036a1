#include "common/system/captured_run.hpp"

#include "common/base/digest.hpp"
#include "common/system/staged_file.hpp"

namespace redoubt {

CapturedRun::TemporaryFolder::TemporaryFolder()
    : path(std::filesystem::temp_directory_path() /
           ("redoubt-" + to_hex(random_digest()).substr(0, 16))) {
  std::filesystem::create_directory(path);
}

CapturedRun::TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path, ignored);
}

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
