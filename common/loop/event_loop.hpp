// An Asio event loop and its timers, without Asio's headers. Only `post` is safe from other
// threads.
#pragma once

#include <chrono>
#include <functional>
#include <memory>

namespace boost::asio {
class io_context;
}

namespace redoubt {

using Milliseconds = std::chrono::milliseconds;
using SteadyTime = std::chrono::steady_clock::time_point;

/// What this thread has used. Unlike the clock on the wall, it does not count a busy machine.
std::chrono::microseconds processor_time();

class EventLoop {
 public:
  EventLoop();
  ~EventLoop();

  void post(std::function<void()> work);

  /// Calls `handle` each time that the process gets the signal.
  void on_signal(int signal, std::function<void()> handle);

  /// Has `run` report the CPU time of each task. That costs a system call for each.
  void time_tasks(std::function<void(std::chrono::microseconds)> report);
  /// Runs until `stop`.
  void run();
  void stop();

  /// Runs until `is_done` holds, and returns false if `limit` passes first.
  bool run_until(const std::function<bool()>& is_done, Milliseconds limit);

  /// Runs what is ready, waiting at most `limit` for something to be.
  void poll(Milliseconds limit);

  boost::asio::io_context& context();

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

/// Nothing is called after the timer is set again, cancelled or destroyed.
class Timer {
 public:
  explicit Timer(EventLoop& loop);
  ~Timer();

  void after(Milliseconds delay, std::function<void()> work);
  void every(Milliseconds interval, std::function<void()> work);
  void cancel();

 private:
  struct Parts;
  std::shared_ptr<Parts> parts_;
};

/// Threads for work that would hold up a loop. Work that has not begun is dropped at the end.
class Workers {
 public:
  explicit Workers(std::size_t threads);
  ~Workers();

  void post(std::function<void()> work);

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace redoubt
