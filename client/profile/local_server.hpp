// The server for games on this computer. Of the clients that share a profile, one runs it and the
// others use it, and take it over when that one quits. Only the destructor waits for it.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include "client/profile/private_files.hpp"
#include "common/loop/event_loop.hpp"
#include "common/protocol/address.hpp"
#include "common/system/child_process.hpp"

namespace redoubt {

class LocalServer {
 public:
  LocalServer(EventLoop& loop, std::filesystem::path program, std::filesystem::path folder,
              std::function<void()> on_news);

  /// Does nothing if it is started. After a failure it tries afresh, on any port.
  void start();

  /// Unset until it listens. It stays the same through restarts.
  const std::optional<ServerUrl>& url() const { return url_; }

  /// Why it has been given up on; empty otherwise.
  const std::string& failure() const { return failure_; }

  /// Of the server's process, if this client runs it.
  std::optional<int> process_id() const;

 private:
  void tend();
  /// Returns the pause before the next look.
  Milliseconds look();
  Milliseconds on_exit(int code);
  void launch();
  std::optional<ServerUrl> announced() const;

  std::filesystem::path program_;
  std::filesystem::path folder_;
  std::function<void()> on_news_;
  Timer timer_;
  std::optional<FileLock> lock_;  ///< Before the child, so that it is held until that has stopped.
  std::optional<ChildProcess> child_;
  std::optional<ServerUrl> url_;
  std::string failure_;
  bool is_started_ = false;
  int false_starts_ = 0;
};

}  // namespace redoubt
