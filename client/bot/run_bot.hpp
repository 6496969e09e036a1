// The command line of redoubt-bot.
#pragma once

namespace redoubt {

/// Returns the exit code.
int run_bot(int argc, const char* const* argv);

}  // namespace redoubt
