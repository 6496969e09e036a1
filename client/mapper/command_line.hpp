// The command line of `redoubt-map`.
#pragma once

#include <ostream>
#include <string>
#include <vector>

namespace redoubt {

/// Returns the exit status: 0 for success, 1 for a failed job and 2 for bad usage.
int run_map_tool(std::vector<std::string> arguments, std::ostream& out, std::ostream& log);

}  // namespace redoubt
