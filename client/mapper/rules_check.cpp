#include "client/mapper/rules_check.hpp"

#include <fmt/core.h>

#include "common/base/text.hpp"
#include "common/system/captured_run.hpp"
#include "common/system/installation.hpp"

namespace redoubt {

bool check_rules(const std::filesystem::path& toml, Findings& findings) {
  const std::filesystem::path server = sibling_program("redoubt-server");
  if (!std::filesystem::exists(server)) return false;
  CapturedRun run({server.string(), "--check-board", toml.string()});
  const auto code = run.wait(std::chrono::minutes(2));
  if (code && *code != 0) findings.errors.emplace_back(trimmed(run.output()));
  return code.has_value();
}

}  // namespace redoubt
