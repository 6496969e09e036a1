#include <iostream>

#include "client/mapper/command_line.hpp"

int main(int argc, char** argv) {
  return redoubt::run_map_tool({argv + 1, argv + argc}, std::cout, std::cerr);
}
