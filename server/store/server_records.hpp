// What is stored of the server itself, apart from its matches.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace redoubt {

// Times are Unix milliseconds.

struct BanRecord {
  std::string address;  ///< An address or a CIDR range.
  std::int64_t since = 0;
  std::string reason;
  std::optional<std::int64_t> until;
};

struct AdminLogEntry {
  std::int64_t at = 0;
  std::string action;
  std::string match;
  std::string details;  ///< Never a player's name or words, so that those can be erased.
};

}  // namespace redoubt
