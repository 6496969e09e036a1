// The server for games on this computer. Of the clients that share a profile, one runs it and the
// others use it, and take it over when that one quits. Only the destructor waits for it.
#pragma once

#include <filesystem>
#include <functional>
#include <list>
#include <optional>
#include <string>

#include "client/platform/desktop/private_files.hpp"
#include "client/platform/local_server.hpp"
#include "common/loop/event_loop.hpp"
#include "common/system/captured_run.hpp"
#include "common/system/child_process.hpp"

namespace redoubt {

class ServerProcess final : public LocalServer {
 public:
  ServerProcess(EventLoop& loop, std::filesystem::path program, std::filesystem::path folder,
                std::function<void()> on_change);

  void start() override;
  const std::optional<ServerUrl>& url() const override { return url_; }
  const std::string& failure() const override { return failure_; }

  void check_match(const std::string& file, std::function<void(std::string)> done) override;

  /// Of the server's process, if this client runs it.
  std::optional<int> process_id() const;

 private:
  struct Check {
    Check(const std::filesystem::path& program, const std::string& file)
        : run({program.string(), "--check-match"}, file) {}
    CapturedRun run;
    std::function<void(std::string)> done;
  };

  void finish_checks();
  void update_state();
  /// Returns the pause before the next check.
  Milliseconds check();
  Milliseconds on_exit(int code);
  void launch();
  std::optional<ServerUrl> announced() const;

  std::filesystem::path program_;
  std::filesystem::path folder_;
  std::function<void()> on_change_;
  Timer timer_;
  /// Before the child, so that it is held until that has stopped.
  std::unique_ptr<SystemFile> lock_;
  std::optional<ChildProcess> child_;
  std::optional<ServerUrl> url_;
  std::string failure_;
  bool is_started_ = false;
  int failed_starts_ = 0;
  std::list<Check> checks_;
  Timer checks_timer_;
};

}  // namespace redoubt
