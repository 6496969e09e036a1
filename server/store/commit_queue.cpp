#include "server/store/commit_queue.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

namespace redoubt {

CommitQueue::CommitQueue(const std::filesystem::path& folder, Post post,
                         const StoreWriter::Report& report)
    : writer_(folder, report), post_(std::move(post)), thread_([this] { run(); }) {}

CommitQueue::~CommitQueue() {
  {
    const std::scoped_lock lock(mutex_);
    stopping_ = true;
  }
  wake_.notify_one();
  thread_.join();
}

void CommitQueue::push(Commit commit, Done done) {
  {
    const std::scoped_lock lock(mutex_);
    queued_.commits.push_back(std::move(commit));
    queued_.callbacks.push_back(std::move(done));
  }
  wake_.notify_one();
}

void CommitQueue::push_call(Call call, Done done) {
  {
    const std::scoped_lock lock(mutex_);
    queued_.calls.emplace_back(std::move(call), std::move(done));
  }
  wake_.notify_one();
}

void CommitQueue::run() {
  // A commit costs as much as many rows. After a batch of several, the next is collected for up to
  // 3 ms. A lone match never waits.
  constexpr std::chrono::milliseconds kBusyCommitGap{3};
  std::chrono::steady_clock::time_point next_commit;
  const auto has_work = [this] { return stopping_ || !queued_.empty(); };
  while (true) {
    std::unique_lock lock(mutex_);
    wake_.wait_for(lock, std::chrono::seconds(1), has_work);
    if (stopping_ && queued_.empty()) return;
    if (std::chrono::steady_clock::now() < next_commit) {
      lock.unlock();
      std::this_thread::sleep_until(next_commit);
      lock.lock();
    }
    Batch batch = std::exchange(queued_, {});
    lock.unlock();
    if (batch.commits.size() > 1) next_commit = std::chrono::steady_clock::now() + kBusyCommitGap;
    const auto calls = std::exchange(batch.calls, {});
    if (!batch.empty() || !healthy_ || !writer_.check_files()) write(std::move(batch));
    for (const auto& [call, done] : calls) make_call(call, done);
  }
}

void CommitQueue::make_call(const Call& call, Done done) {
  std::optional<std::string> failure;
  try {
    call(writer_);
  } catch (const std::exception& error) {
    failure = error.what();
    write({});  // To learn whether the call or the disk was at fault.
  }
  post_([failure, done = std::move(done)] { done(failure); });
}

void CommitQueue::write(Batch batch) {
  const auto failure = writer_.write(batch.commits);
  std::vector<std::optional<std::string>> failures(batch.commits.size(), failure);
  if (failure && failures.size() > 1) {
    // One match's bad row must not make the others' commits fail.
    for (std::size_t i = 0; i < failures.size(); ++i) {
      failures[i] = writer_.write(std::span(batch.commits).subspan(i, 1));
    }
  }
  healthy_ = !failure || std::ranges::any_of(failures, std::logical_not());
  // In several tasks, so that a large batch does not hold up the receiving thread's other work.
  constexpr std::size_t kCallbacksInATask = 8;
  for (std::size_t first = 0; first < failures.size(); first += kCallbacksInATask) {
    std::vector<std::pair<Done, std::optional<std::string>>> part;
    for (std::size_t i = first; i < std::min(failures.size(), first + kCallbacksInATask); ++i)
      part.emplace_back(std::move(batch.callbacks[i]), std::move(failures[i]));
    post_([calls = std::move(part)] {
      for (const auto& [done, why] : calls) done(why);
    });
  }
}

}  // namespace redoubt
