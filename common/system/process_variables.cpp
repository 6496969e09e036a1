#include <cstdlib>

#include <unistd.h>

#include "common/system/child_process.hpp"

namespace redoubt {

std::map<std::string, std::string> process_variables() {
  std::map<std::string, std::string> variables;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view text = *entry;
    const auto equals = text.find('=');
    if (equals != text.npos) variables.emplace(text.substr(0, equals), text.substr(equals + 1));
  }
  return variables;
}

std::vector<std::string> ChildProcess::Launch::environment() const {
  auto all = variables;
  for (const auto& [name, value] : process_variables()) {
    if (withheld.empty() || !name.starts_with(withheld)) all.emplace(name, value);
  }
  std::vector<std::string> entries;
  entries.reserve(all.size());
  for (const auto& [name, value] : all)
    entries.push_back(std::string(name).append("=").append(value));
  return entries;
}

}  // namespace redoubt
