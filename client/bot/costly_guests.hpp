// Loads that one address can put on a server within its limits, to measure what they do to others.
// They know the shipped games' settings.
#pragma once

#include <string>
#include <vector>

#include "client/bot/guest_link.hpp"

namespace redoubt {

std::vector<std::string> costly_guest_names();

/// Returns when the run is over. Throws if the guest could not do what it is named for.
void run_costly_guest(const std::string& name, GuestRun& run);

}  // namespace redoubt
