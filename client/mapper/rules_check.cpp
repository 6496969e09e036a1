#include "client/mapper/rules_check.hpp"

#include <cstdio>
#include <memory>

#include <fmt/core.h>

#include "common/base/text.hpp"
#include "common/system/child_process.hpp"
#include "common/system/installation.hpp"

namespace redoubt {

bool check_rules(const std::filesystem::path& toml, Findings& findings) {
  const std::filesystem::path server = program_folder() / "redoubt-server";
  const std::unique_ptr<FILE, int (*)(FILE*)> nameless(std::tmpfile(), std::fclose);
  if (!nameless || !std::filesystem::exists(server)) return false;
  const std::string answer = fmt::format("/proc/self/fd/{}", fileno(nameless.get()));
  ChildProcess child(
      {.command = {server, "--check-board", toml}, .output = answer, .errors = answer});
  const auto code = child.wait(std::chrono::minutes(2));
  if (code && *code != 0) findings.errors.emplace_back(trimmed(read_file(answer)));
  return code.has_value();
}

}  // namespace redoubt
