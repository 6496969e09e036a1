// The server's settings. Each is a flag, a REDOUBT_* variable and a TOML key, and wins in that
// order.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "server/host/host_settings.hpp"

namespace redoubt {

struct Configuration {
  HostSettings host;
  std::string log_level = "info";
  bool log_as_json = false;
  std::vector<std::string>
      warnings;  ///< About the settings themselves, to log once there is a log.
};

struct SettingReader {
  /// In a file, a list may also be an array, and a secret must be in quotes.
  enum class Kind : std::uint8_t { kPlain, kList, kSecret };

  std::string key;
  std::string form;
  std::string help;
  /// Throws InputError, saying what the value should be.
  std::function<void(const std::string& value, Configuration&)> read;
  Kind kind = Kind::kPlain;
};

std::vector<SettingReader> setting_readers();

/// By setting's key, with "config" for the file.
using Flags = std::map<std::string, std::optional<std::string>>;
using Variables = std::map<std::string, std::string>;

/// Throws UsageError, naming the flag, the variable, or the file and line.
Configuration configure(const Flags& flags, const Variables& variables);

}  // namespace redoubt
