// Stands in for libFuzzer in ordinary builds: gives a fuzz target each file of a folder, once.
#include <cstdint>
#include <cstdio>

#include <fmt/core.h>

#include "common/base/files.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);

int main(int argc, char** argv) try {
  if (argc != 2) throw redoubt::InputError("Name one folder of inputs.");
  if (std::filesystem::is_empty(argv[1])) throw redoubt::InputError("The folder is empty.");
  for (const auto& entry : std::filesystem::directory_iterator(argv[1])) {
    fmt::print(stderr, "{}\n", entry.path().string());
    const std::string bytes = redoubt::read_file(entry.path());
    LLVMFuzzerTestOneInput(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size());
  }
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
