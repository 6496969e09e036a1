// An X display of a test's own, with a real pointer and keyboard, whose pixels can be read.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "tests/support/programs/programs.hpp"

namespace redoubt {

/// In pixels.
struct Patch {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;
};

class VirtualDesktop {
 public:
  VirtualDesktop(int width, int height);

  /// The value for DISPLAY.
  const std::string& name() const { return name_; }

  /// Runs xdotool on it. Throws if that fails.
  void send(std::vector<std::string> arguments) const;

  /// Row by row, as 0xRRGGBB.
  std::vector<std::uint32_t> pixels(const Patch& patch) const;

 private:
  ScratchFolder folder_;
  Program server_;
  std::string name_;
};

}  // namespace redoubt
