// What a server that has started tells its host about the address to open.
#pragma once

#include "server/net/local_addresses.hpp"

namespace redoubt {

/// Lines for the log. `bound` is where it listens.
std::vector<std::string> where_to_open(const ServerUrl& bound,
                                       const std::optional<ServerUrl>& public_url,
                                       bool has_browser_client,
                                       std::vector<NetworkInterface> interfaces);

}  // namespace redoubt
