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
  using Call = std::function<void(StoreWriter&)>;
  /// Hands work to the thread on which each Done should run.
  using Post = std::function<void(std::function<void()>)>;

  CommitQueue(
      const std::filesystem::path& folder, Post post,
      const StoreWriter::Report& report = [](const std::string&) {});

  /// Writes what is still queued.
  ~CommitQueue();

  void push(Commit commit, Done done);

  /// Makes one of the writer's other calls on its thread. What that throws is the failure.
  void push_call(Call call, Done done);

  /// Whether the last write worked. While it is false, the thread keeps trying the disk.
  bool is_healthy() const { return healthy_; }

 private:
  struct Batch {
    std::vector<Commit> commits;
    std::vector<Done> callbacks;
    std::vector<std::pair<Call, Done>> calls;
    bool empty() const { return commits.empty() && calls.empty(); }
  };

  void run();
  void write(Batch batch);
  void make_call(const Call& call, Done done);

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
