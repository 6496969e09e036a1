// The desktop client's command line.
#pragma once

namespace redoubt {

/// Returns the exit code.
int run_client(int argc, const char* const* argv);

}  // namespace redoubt
