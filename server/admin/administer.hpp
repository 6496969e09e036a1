// The command line of redoubt-admin.
#pragma once

namespace redoubt {

/// Returns the exit code.
int administer(int argc, const char* const* argv);

}  // namespace redoubt
