// A run of `redoubt-bot play` against a test server.
#pragma once

#include <nlohmann/json.hpp>

#include "tests/support/programs/programs.hpp"

namespace redoubt {

class BotRun {
 public:
  explicit BotRun(const TestServer& server, std::vector<std::string> flags = {},
                  const std::string& game = "invasion")
      : program_(command(server, std::move(flags), game)) {}

  bool is_running() { return !program_.process().wait(); }

  /// Waits for its JSON. Throws unless it exits with 0.
  nlohmann::json report() {
    if (program_.finish() != 0) throw std::runtime_error(program_.errors() + program_.output());
    return nlohmann::json::parse(program_.output());
  }

 private:
  static std::vector<std::string> command(const TestServer& server, std::vector<std::string> flags,
                                          const std::string& game) {
    flags.insert(flags.begin(), {"redoubt-bot", "play", "--server", server.url().text(), "--game",
                                 game, "--json"});
    return flags;
  }

  Program program_;
};

}  // namespace redoubt
