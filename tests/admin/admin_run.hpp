// What the tests of redoubt-admin share: the kept saves, and runs that must work or must fail.
#pragma once

#include <csignal>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "server/simulation/fake_world.hpp"
#include "tests/support/programs/programs.hpp"
#include "tests/support/programs/raw_client.hpp"

namespace redoubt {

inline std::string kept_save(const std::string& name) {
  return checkout() / "tests/saves/v1" / name;
}

/// redoubt-admin on one data folder.
class Admin {
 public:
  explicit Admin(std::filesystem::path folder) : folder_(std::move(folder)) {}

  /// Its stdout. Throws unless it exits with 0.
  std::string text(std::vector<std::string> arguments) const {
    Program program(command(std::move(arguments)));
    if (program.finish() != 0) throw std::runtime_error(program.errors() + program.output());
    return program.output();
  }

  nlohmann::json json(std::vector<std::string> arguments) const {
    arguments.emplace_back("--json");
    return nlohmann::json::parse(text(std::move(arguments)));
  }

  /// Its stderr.
  std::string failure(std::vector<std::string> arguments, int exit_code = 1) const {
    Program program(command(std::move(arguments)));
    EXPECT_EQ(program.finish(), exit_code) << program.output();
    return program.errors();
  }

  /// The matches that a command's rows name.
  std::vector<std::string> codes(std::vector<std::string> arguments = {"list"}) const {
    std::vector<std::string> found;
    const nlohmann::json report = json(std::move(arguments));
    for (const auto& row : report["matches"]) found.push_back(row["match"]);
    return found;
  }

 private:
  std::vector<std::string> command(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), {"redoubt-admin", "--data-dir", folder_});
    return arguments;
  }

  std::filesystem::path folder_;
};

/// A server that has started on the kept database.
struct SavedServer {
  explicit SavedServer(const std::string& database = kept_save("matches.db")) {
    server.stop(SIGTERM);
    admin.text({"restore", database});
    server.start();
  }

  TestServer server{{"--beacon-ms", "50"}};
  Admin admin{server.data_dir()};
};

/// A connection that has asked for a seat with a token.
struct Claimant {
  Claimant(const TestServer& server, const std::string& code, const std::string& token)
      : client(server.url().with_match(code)) {
    client.hello();
    pb::ClientFrame frame;
    frame.mutable_join()->set_token(token);
    reply = client.ask(frame);
  }

  RawClient client;
  pb::ServerFrame reply;
};

}  // namespace redoubt
