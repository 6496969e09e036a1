// Runs the real programs of this build, on loopback and in scratch folders.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "common/protocol/address.hpp"
#include "common/system/child_process.hpp"
#include "tests/support/scratch_folder.hpp"

namespace redoubt {

/// So long that only a fault, never a slow machine, runs it out.
inline constexpr std::chrono::seconds kPatience{180};

/// Polls until the condition holds. Returns false if kPatience passes.
bool eventually(const std::function<bool()>& condition);

class Program {
 public:
  /// A name that starts with "redoubt" is one of this build's programs.
  explicit Program(std::vector<std::string> command,
                   std::map<std::string, std::string> variables = {});

  ChildProcess& process() { return *process_; }
  std::string output() const;
  std::string errors() const;

  /// Waits for the exit code. Throws if kPatience passes.
  int finish();

 private:
  ScratchFolder folder_;
  std::unique_ptr<ChildProcess> process_;
};

class TestServer {
 public:
  explicit TestServer(std::vector<std::string> flags = {});

  /// After a stop it takes the same port again.
  void start();
  /// Returns the exit code.
  int stop(int signal);

  const ServerUrl& url() const { return url_; }
  const std::filesystem::path& data_dir() const { return folder_.path(); }
  Program& program() { return *program_; }

  /// The status line and body of an HTTP GET, as curl sees them.
  std::string get(const std::string& path) const;

  /// Runs redoubt-admin on its data.
  std::unique_ptr<Program> admin(std::vector<std::string> arguments) const;

  /// The rows that the stock sqlite3 shell prints. Throws if it fails.
  std::vector<std::string> sql(const std::string& query, bool read_only = true) const;

 private:
  ScratchFolder folder_;
  std::vector<std::string> flags_;
  ServerUrl url_{{"127.0.0.1", 0}};
  std::unique_ptr<Program> program_;
};

}  // namespace redoubt
