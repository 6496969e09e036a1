// The program behind `redoubt-map edit`.
#pragma once

namespace redoubt {

int run_editor(int argc, const char* const* argv);

}  // namespace redoubt
