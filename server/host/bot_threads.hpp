// The threads that run bots. Long searches have their own, at a lower priority than other work.
#pragma once

#include <vector>

#include "common/loop/event_loop.hpp"

namespace redoubt {

class BotThreads {
 public:
  BotThreads(EventLoop& loop, std::size_t threads) : loop_(loop), quick_(threads), long_(threads) {}

  /// One match's queue. It runs one long search at a time, so that a match
  /// with eleven bots takes turns with a match that has one. It must outlive its jobs.
  class Queue {
   public:
    explicit Queue(BotThreads& threads) : threads_(threads) {}

    /// Runs `work` on another thread, and then `done` on the loop.
    void run_bot(bool is_long, std::function<void()> work, std::function<void()> done);

   private:
    struct Job {
      std::function<void()> work;
      std::function<void()> done;
    };

    void begin_next();

    BotThreads& threads_;
    std::vector<Job> waiting_;  ///< The first is running.
  };

 private:
  EventLoop& loop_;
  Workers quick_;
  Workers long_;
};

}  // namespace redoubt
