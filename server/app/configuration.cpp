#include "server/app/configuration.hpp"

#include <algorithm>
#include <cctype>

#include <fmt/core.h>

#include "common/base/files.hpp"
#include "common/base/text.hpp"
#include "common/base/toml_table.hpp"
#include "common/cli/command_line.hpp"

namespace redoubt {
namespace {

constexpr std::string_view kPrefix = "REDOUBT_";

std::string variable_for(std::string key) {
  for (char& letter : key) letter = letter == '-' ? '_' : static_cast<char>(std::toupper(letter));
  return std::string(kPrefix) + key;
}

void read_value(const SettingReader& reader, std::string_view value, const std::string& origin,
                Configuration& out) {
  try {
    reader.read(std::string(trimmed(value)), out);
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", origin, error.what()));
  }
}

/// A key may be spelt with dashes, as the flag is, or with underscores.
void read_config_file(const std::string& file, const std::vector<SettingReader>& readers,
                      Configuration& out) {
  const auto table = TomlTable::parse(read_file(file), file);
  std::vector<std::string> known;
  for (const SettingReader& reader : readers) {
    std::string underscored = reader.key;
    std::ranges::replace(underscored, '-', '_');
    known.insert(known.end(), {reader.key, underscored});
    if (underscored != reader.key && table.has(reader.key) && table.has(underscored)) {
      table.fail(underscored, fmt::format("'{}' is set twice.", reader.key));
    }
    const std::string& key = table.has(underscored) ? underscored : reader.key;
    if (table.has(key)) read_value(reader, table.scalar(key), table.where(key) + ": " + key, out);
  }
  table.allow_only(known);
}

/// A near miss is a typing error. Others only warn, since Kubernetes makes up REDOUBT_PORT and the
/// like for a service named redoubt.
void check_variables(const Variables& variables, const std::vector<SettingReader>& readers,
                     Configuration& out) {
  std::vector<std::string> known{"CONFIG"};
  for (const auto& reader : readers)
    known.push_back(variable_for(reader.key).substr(kPrefix.size()));
  for (const auto& [name, value] : variables) {
    if (!name.starts_with(kPrefix)) continue;
    const std::string rest = name.substr(kPrefix.size());
    if (std::ranges::find(known, rest) != known.end()) continue;
    std::string hint = did_you_mean(rest, known);
    if (hint.empty()) {
      out.warnings.push_back(
          fmt::format("{} is not a setting, and has no effect.", printable(name)));
      continue;
    }
    hint.insert(hint.find('\'') + 1, kPrefix);
    throw InputError(fmt::format("Unknown variable {}.{}", printable(name), hint));
  }
}

std::optional<std::string> flag_value(const Flags& flags, const std::string& key) {
  const auto found = flags.find(key);
  return found == flags.end() ? std::nullopt : found->second;
}

/// An empty variable counts as unset, as compose files leave them.
std::optional<std::string> variable_value(const Variables& variables, const std::string& key) {
  const auto found = variables.find(variable_for(key));
  if (found == variables.end() || found->second.empty()) return std::nullopt;
  return found->second;
}

}  // namespace

Configuration configure(const Flags& flags, const Variables& variables) try {
  const auto readers = setting_readers();
  Configuration out;
  check_variables(variables, readers, out);
  auto file = flag_value(flags, "config");
  if (!file) file = variable_value(variables, "config");
  if (file) read_config_file(*file, readers, out);
  for (const SettingReader& reader : readers) {
    if (const auto flag = flag_value(flags, reader.key)) {
      read_value(reader, *flag, "--" + reader.key, out);
    } else if (const auto variable = variable_value(variables, reader.key)) {
      read_value(reader, *variable, variable_for(reader.key), out);
    }
  }
  return out;
} catch (const InputError& error) {
  throw UsageError(error.what());
}

}  // namespace redoubt
