// Runs a server until it is told to stop.
#pragma once

namespace redoubt {

/// Returns the exit code.
int serve(int argc, const char* const* argv);

}  // namespace redoubt
