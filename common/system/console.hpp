// The standard streams, which a program with a window may not have.
#pragma once

namespace redoubt {

/// Has them carry UTF-8 unchanged, to the terminal that started the program if there is one.
void prepare_console();

/// On stderr, or in a message box where there is none.
void report_fatal_error(const char* message);

}  // namespace redoubt
