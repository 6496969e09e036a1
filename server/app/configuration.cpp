#include "server/app/configuration.hpp"

#include <algorithm>
#include <cctype>

#include <fmt/format.h>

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

/// The parser's messages quote what it could not read. More than a letter of that may be a secret.
TomlTable parse_config_file(const std::string& file) {
  const std::string text = read_file(file);
  try {
    return TomlTable::parse(text, file);
  } catch (const InputError& error) {
    const std::string_view message = error.what();
    const auto quotation =
        std::min(message.find(", saw '", file.size()), message.find(": '", file.size()));
    if (quotation == message.npos) throw;
    std::string_view quoted = message.substr(message.find('\'', quotation) + 1);
    quoted = quoted.substr(0, quoted.rfind('\''));
    if (quoted.size() <= 1 || (quoted.starts_with('\\') && quoted.size() <= 6)) throw;
    throw InputError(fmt::format("{}. Text needs quotes around it{}.", message.substr(0, quotation),
                                 is_utf8(text) ? "" : ", and the file must be UTF-8"));
  }
}

std::string value_in(const TomlTable& table, const std::string& key, SettingReader::Kind kind) {
  if (kind == SettingReader::Kind::kSecret) return table.text(key);
  try {
    return table.scalar(key);
  } catch (const InputError&) {
    if (kind != SettingReader::Kind::kList) throw;
    return fmt::format("{}", fmt::join(table.texts(key), ","));
  }
}

/// A key may be spelt with dashes, as the flag is, or with underscores.
void read_config_file(const std::string& file, const std::vector<SettingReader>& readers,
                      Configuration& out) {
  const auto table = parse_config_file(file);
  std::vector<std::string> known;
  for (const SettingReader& reader : readers) {
    std::string underscored = reader.key;
    std::ranges::replace(underscored, '-', '_');
    known.insert(known.end(), {reader.key, underscored});
    if (underscored != reader.key && table.has(reader.key) && table.has(underscored)) {
      table.fail(underscored, fmt::format("'{}' is set twice.", reader.key));
    }
    const std::string& key = table.has(underscored) ? underscored : reader.key;
    if (!table.has(key)) continue;
    read_value(reader, value_in(table, key, reader.kind), table.where(key) + ": " + key, out);
  }
  table.allow_only(known);
}

/// A name that is close to a setting's is a typing error. Others only warn, since Kubernetes makes
/// up REDOUBT_PORT and the like for a service named redoubt.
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

void check_together(Configuration& out) {
  const HostSettings& host = out.host;
  if (host.tls_cert.empty() != host.tls_key.empty()) {
    throw InputError("TLS needs both tls-cert and tls-key.");
  }
  if (host.node.has_value() != (host.nodes > 0)) {
    throw InputError("One of several servers needs both node and nodes.");
  }
  if (host.node && *host.node >= host.nodes) {
    throw InputError(fmt::format("node is {}, but with nodes = {} the numbers run from 0 to {}.",
                                 *host.node, host.nodes, host.nodes - 1));
  }
  if (host.node && host.admission.trusted_proxies.empty()) {
    out.warnings.emplace_back("Without trusted-proxies, every player seems to be the proxy.");
  }
  if (host.share_on && !host.tls_cert.empty()) {
    throw InputError("share-on serves plain HTTP, so it cannot go with tls-cert.");
  }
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
  check_together(out);
  return out;
} catch (const InputError& error) {
  throw UsageError(error.what());
}

}  // namespace redoubt
