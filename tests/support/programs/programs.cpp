#include "tests/support/programs/programs.hpp"

#include <sstream>
#include <thread>

#include "common/base/files.hpp"
#include "common/system/installation.hpp"
#include "tests/support/programs/loopback.hpp"

namespace redoubt {

bool eventually(const std::function<bool()>& condition) {
  const auto deadline = std::chrono::steady_clock::now() + kPatience;
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  return true;
}

Program::Program(std::vector<std::string> command, std::map<std::string, std::string> variables) {
  if (command[0].starts_with("redoubt")) command[0] = program_folder() / command[0];
  process_ = std::make_unique<ChildProcess>(ChildProcess::Launch{
      std::move(command), folder_.path() / "out", folder_.path() / "err", std::move(variables)});
}

std::string Program::output() const { return read_file(folder_.path() / "out"); }
std::string Program::errors() const { return read_file(folder_.path() / "err"); }

int Program::finish() {
  const auto code = process_->wait(kPatience);
  if (!code) throw std::runtime_error("The program did not finish:\n" + errors());
  return *code;
}

TestServer::TestServer(std::vector<std::string> flags) : flags_(std::move(flags)) {
  url_.endpoint = free_endpoint();
  start();
}

void TestServer::start() {
  std::vector<std::string> command{"redoubt-server", "--listen", url_.endpoint.text(), "--data-dir",
                                   data_dir()};
  command.insert(command.end(), flags_.begin(), flags_.end());
  program_ = std::make_unique<Program>(command);
  eventually([&] { return program_->output().ends_with('\n') || program_->process().wait(); });
  const std::string line = program_->output();
  if (!line.starts_with("Listening on "))
    throw std::runtime_error("No server:\n" + program_->errors());
  url_ = ServerUrl::parse(line.substr(line.rfind(' ')));
}

int TestServer::stop(int signal) {
  program_->process().signal(signal);
  return program_->finish();
}

std::string TestServer::get(const std::string& path) const {
  Program curl({"curl", "-q", "--silent", "--include", "--noproxy", "*",
                "http://" + url_.endpoint.text() + path});
  curl.finish();
  return curl.output();
}

std::unique_ptr<Program> TestServer::admin(std::vector<std::string> arguments) const {
  arguments.insert(arguments.begin(), {"redoubt-admin", "--data-dir", data_dir()});
  auto program = std::make_unique<Program>(std::move(arguments));
  program->finish();
  return program;
}

std::vector<std::string> TestServer::sql(const std::string& query, bool read_only) const {
  Program shell({"sqlite3", read_only ? "-readonly" : "-bail", "-init", "/dev/null", "-cmd",
                 ".timeout 5000", data_dir() / "redoubt.db", query});
  if (shell.finish() != 0) throw std::runtime_error(query + "\n" + shell.errors());
  std::istringstream output(shell.output());
  std::vector<std::string> rows;
  for (std::string row; std::getline(output, row);) rows.push_back(row);
  return rows;
}

}  // namespace redoubt
