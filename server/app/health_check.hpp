// Asks the server that runs with these settings on this machine whether it is healthy.
#pragma once

#include "server/host/host_settings.hpp"

namespace redoubt {

/// Throws, with the reason, unless its /healthz answers 200.
void check_health(const HostSettings& settings);

}  // namespace redoubt
