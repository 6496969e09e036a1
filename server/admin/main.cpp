#include "common/cli/command_line.hpp"
#include "server/admin/administer.hpp"

int main(int argc, char** argv) {
  return redoubt::exit_code_of([&] { return redoubt::administer(argc, argv); });
}
