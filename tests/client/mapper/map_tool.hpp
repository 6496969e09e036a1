// Runs `redoubt-map` in a scratch folder.
#pragma once

#include <sstream>

#include <gmock/gmock.h>

#include "client/mapper/command_line.hpp"
#include "tests/support/scratch_folder.hpp"

namespace redoubt {

class MapTool : public testing::Test {
 protected:
  int run(std::vector<std::string> arguments) {
    std::ostringstream printed, logged;
    const int status = run_map_tool(std::move(arguments), printed, logged);
    out = printed.str();
    log = logged.str();
    return status;
  }
  int import_svg(std::string_view svg, std::vector<std::string> flags = {}) {
    flags.insert(flags.begin(), {"import", folder.write("drawing.svg", svg), "--out", board});
    return run(std::move(flags));
  }

  ScratchFolder folder;
  std::string board = folder.path() / "boards/isles";
  std::string out, log;
};

}  // namespace redoubt
