// What is stored of the server itself, apart from its matches.
#pragma once

#include <cstdint>
#include <map>
#include <string>

namespace redoubt {

struct BanRecord {
  std::string address;  ///< An address or a CIDR range.
  std::string since;    ///< In ISO 8601.
};

/// The periods in which the server could take no turns: the end of each by its start, in Unix
/// milliseconds.
using Downtimes = std::map<std::int64_t, std::int64_t>;

}  // namespace redoubt
