#include "client/platform/desktop/server_process.hpp"

#include <utility>

#include <fmt/core.h>

#include "common/base/files.hpp"
#include "common/base/text.hpp"

namespace redoubt {
namespace {

constexpr Milliseconds kWhileStarting{15};
constexpr Milliseconds kWhileRunning{200};
constexpr int kCannotRun = 127;

/// With doubling pauses, enough for the server of a client that has just been killed to finish.
constexpr int kMostFailedStarts = 6;
constexpr Milliseconds kFirstRetry{100};

/// Nothing listens there until the player shares a match.
std::string share_address() {
  const std::string chosen = process_variables()["REDOUBT_SHARE_ON"];
  return chosen.empty() ? "0.0.0.0" : chosen;
}

std::string last_line_of(const std::filesystem::path& file) {
  const std::string all = read_file(file);
  const std::string_view text = trimmed(all);
  return printable(text.substr(text.rfind('\n') + 1));
}

}  // namespace

ServerProcess::ServerProcess(EventLoop& loop, std::filesystem::path program,
                             std::filesystem::path folder, std::function<void()> on_change)
    : program_(std::move(program)),
      folder_(std::move(folder)),
      on_change_(std::move(on_change)),
      timer_(loop),
      checks_timer_(loop) {}

void ServerProcess::start() {
  if (std::exchange(is_started_, true)) return;
  failure_.clear();
  failed_starts_ = 0;
  update_state();
}

void ServerProcess::check_match(const std::string& file, std::function<void(std::string)> done) {
  try {
    checks_.emplace_back(program_, file);
  } catch (const std::runtime_error& error) {
    return done(error.what());
  }
  checks_.back().done = std::move(done);
  finish_checks();
}

void ServerProcess::finish_checks() {
  checks_.remove_if([this](Check& check) {
    if (!check.run.wait()) return false;
    check.done(check.run.output());
    on_change_();
    return true;
  });
  if (!checks_.empty()) checks_timer_.after(kWhileRunning, [this] { finish_checks(); });
}

std::optional<int> ServerProcess::process_id() const {
  return child_ ? std::optional(child_->id()) : std::nullopt;
}

void ServerProcess::update_state() {
  try {
    timer_.after(check(), [this] { update_state(); });
  } catch (const std::runtime_error& error) {
    failure_ = error.what();
    is_started_ = false;
    url_.reset();
    child_.reset();
    lock_.reset();
    on_change_();
  }
}

Milliseconds ServerProcess::check() {
  if (!lock_) lock_ = open_lock_file(folder_ / "client.lock");
  if (!child_ && lock_->try_lock()) launch();
  if (const auto code = child_ ? child_->wait() : std::nullopt) return on_exit(*code);
  if (url_) return kWhileRunning;
  url_ = announced();
  if (url_) on_change_();
  return kWhileStarting;
}

Milliseconds ServerProcess::on_exit(int code) {
  child_.reset();
  if (code == kCannotRun) {
    throw InputError(fmt::format("{} is missing, or cannot be run.", program_.string()));
  }
  failed_starts_ = announced() ? 0 : failed_starts_ + 1;
  if (failed_starts_ < kMostFailedStarts) return kFirstRetry * (1 << failed_starts_);
  const std::string cause = last_line_of(folder_ / "server.log");
  throw InputError(cause.empty() ? fmt::format("The server stopped with code {}.", code) : cause);
}

void ServerProcess::launch() {
  const Endpoint endpoint = url_ ? url_->endpoint : Endpoint{"127.0.0.1", 0};
  child_.emplace(ChildProcess::Launch{
      .command = {program_.string(), "--listen", endpoint.text(), "--data-dir", folder_.string(),
                  "--allowed-origins", "own", "--share-on", share_address()},
      .output = folder_ / "address",
      .errors = folder_ / "server.log",
      .withheld = "REDOUBT_"});
}

std::optional<ServerUrl> ServerProcess::announced() const {
  try {
    const std::string line = read_file(folder_ / "address");
    if (!line.ends_with('\n')) return std::nullopt;
    return ServerUrl::parse(line.substr(line.rfind(' ') + 1));
  } catch (const InputError&) {
    // The client that runs the server has yet to write it.
    return std::nullopt;
  }
}

}  // namespace redoubt
