#include "client/ui/editor/run_editor.hpp"
#include "common/cli/command_line.hpp"

int main(int argc, char** argv) {
  return redoubt::exit_code_of([&] { return redoubt::run_editor(argc, argv); });
}
