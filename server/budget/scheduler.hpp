// Runs slow work off the event loop, and shares the threads fairly among accounts. Use it on the
// loop's thread.
#pragma once

#include <array>
#include <list>
#include <map>
#include <optional>
#include <vector>

#include "server/budget/account.hpp"

namespace redoubt {

/// An account's jobs wait only for its earlier jobs in the same lane.
enum class Lane : std::uint8_t {
  kTurn,     ///< Parsing, steps, previews, snapshots and encoding.
  kBot,      ///< Quick bots, and Suggest.
  kRequest,  ///< Generating, loading, history, samples and lists.
  kSearch,   ///< Bots that look ahead. This lane and the next run at a low priority.
  kSpare,    ///< Matches that no person plays or watches.
};

/// Who pays for a job, and the connection that it ends with, or 0 if it must run in any case.
struct Sponsor {
  AccountPtr account;
  std::uint64_t connection = 0;
};

class Scheduler {
 public:
  Scheduler(EventLoop& loop, std::size_t cores);

  /// Runs `work`, which must not throw, on another thread, and then `done` on the loop. A job that
  /// is cancelled gets only its `done`.
  void run(const Sponsor& sponsor, Lane lane, std::function<void()> work,
           std::function<void()> done);
  /// The same for work that has a result. If it is cancelled, neither is called.
  template <class Work, class Done>
  void compute(const Sponsor& sponsor, Lane lane, Work work, Done done) {
    const auto result = std::make_shared<std::optional<decltype(work())>>();
    run(
        sponsor, lane, [result, task = std::move(work)] { result->emplace(task()); },
        [result, next = std::move(done)] {
          if (*result) next(std::move(**result));
        });
  }
  /// Cancels those of the connection's jobs that have not begun.
  void cancel(const Sponsor& sponsor);
  /// Drops the reference on another thread, since freeing a large value takes milliseconds.
  void discard(std::shared_ptr<const void> value);
  /// Waits for the running jobs. Nothing may be called afterwards.
  void stop() { threads_.reset(); }

  std::size_t waiting() const { return waiting_; }

 private:
  static constexpr std::size_t kLanes = 5;

  struct Job {
    std::uint64_t connection = 0;
    std::function<void()> work;
    std::function<void()> done;
  };
  struct Queues {
    std::chrono::microseconds served{};  ///< The account with the least goes first.
    std::array<std::list<Job>, kLanes> waiting;
    std::array<std::size_t, kLanes> running{};
  };
  /// The thread that finished last is the next to work. The allocator keeps freed memory for each
  /// thread, so large jobs that went round them all would take many times their size.
  struct Pool {
    explicit Pool(std::size_t threads) {
      while (all.size() < threads) free.push_back(&all.emplace_back(1));
    }
    std::list<Workers> all;
    std::vector<Workers*> free;
  };
  struct Threads {
    explicit Threads(std::size_t each) : normal(each), low(each) {}
    Workers discarding{1};
    Pool normal;
    Pool low;
  };

  Pool& pool_for(const Account& account, Lane lane);
  std::size_t most_at_once(const Account& account, Lane lane) const;
  bool start_next();
  void start(const AccountPtr& account, Lane lane);
  void finish(const AccountPtr& account, Lane lane, std::chrono::microseconds cpu);

  EventLoop& loop_;
  std::size_t cores_;
  std::map<AccountPtr, Queues> queues_;  ///< Of the accounts that have jobs.
  std::chrono::microseconds last_served_{};
  std::size_t waiting_ = 0;
  std::optional<Threads> threads_;
};

}  // namespace redoubt
