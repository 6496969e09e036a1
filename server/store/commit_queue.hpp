// The thread that owns the StoreWriter. Whatever arrives during one commit goes into the next
// together.
#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

#include "server/store/store_writer.hpp"

namespace redoubt {

class CommitQueue {
 public:
  /// Gets the reason if the commit failed.
  using Done = std::function<void(const std::optional<std::string>& failure)>;
  /// Hands work to the thread on which each Done should run.
  using Post = std::function<void(std::function<void()>)>;

  CommitQueue(const std::filesystem::path& folder, Post post);

  /// Writes what is still queued.
  ~CommitQueue();

  void push(Commit commit, Done done);

  /// Any other writing, in a transaction of its own.
  void push_job(std::function<void(Statements&)> job, Done done);

  /// Whether the last write worked. While it is false, the thread keeps trying the disk.
  bool is_healthy() const { return healthy_; }

 private:
  struct Batch {
    std::vector<Commit> commits;
    std::vector<Done> waiters;
    std::vector<std::pair<std::function<void(Statements&)>, Done>> jobs;
    bool empty() const { return commits.empty() && jobs.empty(); }
  };

  void run();
  void write(Batch batch);

  StoreWriter writer_;
  Post post_;
  std::mutex mutex_;
  std::condition_variable wake_;
  Batch queued_;
  bool stopping_ = false;
  std::atomic<bool> healthy_ = true;
  std::thread thread_;
};

}  // namespace redoubt
