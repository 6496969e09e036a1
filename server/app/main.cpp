#include "common/cli/command_line.hpp"
#include "server/app/serve.hpp"

int main(int argc, char** argv) {
  return redoubt::exit_code_of([&] { return redoubt::serve(argc, argv); });
}
