// Short exchanges with a test server that the end-to-end tests share.
#pragma once

#include <csignal>
#include <cstdlib>
#include <fstream>

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "common/base/digest.hpp"
#include "tests/support/errors.hpp"
#include "tests/support/programs/loopback.hpp"
#include "tests/support/programs/raw_client.hpp"

namespace redoubt {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

inline constexpr const char* kHello = R"({"request":1,"hello":{"protocol":1}})";

/// For this process and the programs that it starts meanwhile.
class ScopedVariable {
 public:
  ScopedVariable(const char* name, const std::string& value) : name_(name) {
    if (const char* old = std::getenv(name)) old_ = old;
    setenv(name, value.c_str(), 1);
  }
  ScopedVariable(const ScopedVariable&) = delete;
  ScopedVariable& operator=(const ScopedVariable&) = delete;
  ~ScopedVariable() { old_ ? setenv(name_, old_->c_str(), 1) : unsetenv(name_); }

 private:
  const char* name_;
  std::optional<std::string> old_;
};

inline std::string numbered_token(int number) { return to_hex(sha256(std::to_string(number))); }

/// Seat 0 is left open, and moves first.
inline std::string create_json(int number) {
  return R"({"request":1,"create":{"game":"invasion","bots":{"1":"simple","2":"simple","3":"simple"},"token":")" +
         numbered_token(number) + R"("}})";
}

inline ServerUrl create_match(const TestServer& server, int number = 0) {
  RawClient client(server.url());
  client.hello();
  return server.url().with_match(client.ask_json(create_json(number)).created().code());
}

/// With a day for each turn.
inline ServerUrl create_announced_match(const TestServer& server, int number = 0) {
  std::string json = create_json(number);
  json.insert(json.find("\"game\""), R"("arrangement":{"announced":true,"clockS":86400},)");
  RawClient client(server.url());
  client.hello();
  return server.url().with_match(client.ask_json(json).created().code());
}

/// Takes the open seat, and waits for the match to start.
inline pb::Snapshot take_open_seat(RawClient& client, const std::string& name = "Ada") {
  client.hello();
  pb::ClientFrame frame;
  frame.mutable_join()->set_token(numbered_token(0));
  frame.mutable_join()->set_nonce(numbered_token(1));
  frame.mutable_join()->set_name(name);
  client.ask(frame);
  return client.await(pb::ServerFrame::kSnapshot).snapshot();
}

inline pb::ServerFrame play_first_list(RawClient& client) {
  pb::ClientFrame frame;
  frame.mutable_suggest()->set_decision(1);
  const pb::Suggested suggested = client.ask(frame).suggested();
  frame.mutable_submit()->set_decision(1);
  frame.mutable_submit()->set_id("first");
  *frame.mutable_submit()->mutable_commands() = suggested.draft();
  return client.ask(frame);
}

inline std::string text_after(const std::string& text, std::string_view mark, char end = '\n') {
  const std::size_t start = text.find(mark);
  if (start == text.npos) throw std::runtime_error(fmt::format("No '{}' in:\n{}", mark, text));
  const std::string rest = text.substr(start + mark.size());
  return rest.substr(0, rest.find(end));
}

inline long peak_megabytes(TestServer& server) {
  std::ifstream status(fmt::format("/proc/{}/status", server.program().process().id()));
  return std::stol(text_after({std::istreambuf_iterator<char>(status), {}}, "VmHWM:")) / 1024;
}

inline bool eventually_logs(TestServer& server, std::string_view text) {
  return eventually([&] { return server.program().errors().find(text) != std::string::npos; });
}

/// What stops a server from starting with these flags.
inline std::string start_failure(std::vector<std::string> flags) {
  return error_of([&] { const TestServer server(flags); });
}

}  // namespace redoubt
