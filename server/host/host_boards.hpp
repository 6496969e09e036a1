// Keeps the library in step with the data folder's boards, reading them off the loop's thread.
#pragma once

#include <functional>

#include <spdlog/fwd.h>

#include "common/loop/event_loop.hpp"
#include "server/library/board_folder.hpp"

namespace redoubt {

class HostBoards {
 public:
  /// Makes the folder, so that hosts can see where boards go, and offers those that are in it.
  HostBoards(EventLoop& loop, const std::filesystem::path& folder, Library& library,
             spdlog::logger& log);

  /// Calls `done` once the library holds the folder as it is now.
  void refresh(std::function<void()> done = {});

  /// For each board that is left out, what is wrong with it.
  const std::vector<std::string>& faults() const { return faults_; }

 private:
  void scan();
  void adopt(const std::vector<BoardFolder::Entry>& entries);

  EventLoop& loop_;
  Library& library_;
  spdlog::logger& log_;
  BoardFolder folder_;
  std::vector<std::string> faults_;
  std::vector<std::function<void()>> waiting_;  ///< For a scan that has yet to begin.
  bool is_scanning_ = false;
  Workers scanner_{1};
};

}  // namespace redoubt
