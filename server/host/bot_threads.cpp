#include "server/host/bot_threads.hpp"

#include <sys/resource.h>
#include <unistd.h>

namespace redoubt {
namespace {

/// On Linux each thread has a niceness of its own. If this fails, the thread keeps its priority.
void lower_thread_priority() {
  constexpr int kNiceness = 10;
  setpriority(PRIO_PROCESS, static_cast<id_t>(gettid()), kNiceness);
}

}  // namespace

void BotThreads::Queue::run_bot(bool is_long, std::function<void()> work,
                                std::function<void()> done) {
  if (is_long) {
    waiting_.push_back({std::move(work), std::move(done)});
    if (waiting_.size() == 1) begin_next();
    return;
  }
  threads_.quick_.post(
      [&loop = threads_.loop_, work = std::move(work), done = std::move(done)]() mutable {
        work();
        loop.post(std::move(done));
      });
}

void BotThreads::Queue::begin_next() {
  threads_.long_.post([this, &loop = threads_.loop_, work = std::move(waiting_.front().work)] {
    lower_thread_priority();
    work();
    loop.post([this] {
      const std::function<void()> done = std::move(waiting_.front().done);
      waiting_.erase(waiting_.begin());
      if (!waiting_.empty()) begin_next();
      done();
    });
  });
}

}  // namespace redoubt
