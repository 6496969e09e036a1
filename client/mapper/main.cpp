#include <iostream>

#include "client/mapper/command_line.hpp"
#include "common/cli/command_line.hpp"

int main(int argc, char** argv) {
  return redoubt::exit_code_of(
      [&] { return redoubt::run_map_tool({argv + 1, argv + argc}, std::cout, std::cerr); });
}
