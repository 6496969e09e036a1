#include "client/ui/app/desktop/run_client.hpp"
#include "common/cli/command_line.hpp"

int main(int argc, char** argv) {
  return redoubt::exit_code_of([&] { return redoubt::run_client(argc, argv); });
}
