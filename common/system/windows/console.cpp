#include "common/system/console.hpp"

#include <cstdio>
#include <initializer_list>

#include <fcntl.h>
#include <io.h>
#include <windows.h>

namespace redoubt {
namespace {

bool is_connected(std::FILE* stream) { return _get_osfhandle(_fileno(stream)) >= 0; }

}  // namespace

void prepare_console() {
  const bool has_joined_console = AttachConsole(ATTACH_PARENT_PROCESS) != 0;
  for (std::FILE* stream : {stdout, stderr}) {
    if (has_joined_console && !is_connected(stream)) std::freopen("CONOUT$", "w", stream);
    if (is_connected(stream) && _isatty(_fileno(stream)) == 0) _setmode(_fileno(stream), _O_BINARY);
  }
  SetConsoleOutputCP(CP_UTF8);
  // The progress bar erases its line with an escape sequence.
  HANDLE errors = GetStdHandle(STD_ERROR_HANDLE);
  if (DWORD mode = 0; GetConsoleMode(errors, &mode) != 0)
    SetConsoleMode(errors, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

void report_fatal_error(const char* message) {
  if (is_connected(stderr)) {
    std::fprintf(stderr, "%s\n", message);
  } else {
    MessageBoxA(nullptr, message, "Redoubt", MB_ICONERROR);
  }
}

}  // namespace redoubt
