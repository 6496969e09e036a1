#include "common/loop/event_loop.hpp"

#include <ctime>
#include <list>
#include <utility>

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/thread_pool.hpp>

namespace redoubt {

namespace asio = boost::asio;

namespace {

void await_signal(asio::signal_set& signals, std::function<void()> handle) {
  signals.async_wait([&signals, handle = std::move(handle)](auto error, int /*signal*/) {
    if (error) return;
    await_signal(signals, handle);
    handle();
  });
}

}  // namespace

std::chrono::microseconds processor_time() {
  timespec used{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
  return std::chrono::seconds(used.tv_sec) + std::chrono::microseconds(used.tv_nsec / 1000);
}

struct EventLoop::Parts {
  asio::io_context context{1};
  asio::executor_work_guard<asio::io_context::executor_type> guard{context.get_executor()};
  std::list<asio::signal_set> signals;
  std::function<void(std::chrono::microseconds)> report_task;
};

EventLoop::EventLoop() : parts_(std::make_unique<Parts>()) {}
EventLoop::~EventLoop() = default;

void EventLoop::post(std::function<void()> work) { asio::post(parts_->context, std::move(work)); }

void EventLoop::on_signal(int signal, std::function<void()> handle) {
  await_signal(parts_->signals.emplace_back(parts_->context, signal), std::move(handle));
}

void EventLoop::time_tasks(std::function<void(std::chrono::microseconds)> report) {
  parts_->report_task = std::move(report);
}

void EventLoop::run() {
  for (auto before = processor_time(); parts_->report_task && parts_->context.run_one() > 0;) {
    const auto after = processor_time();
    parts_->report_task(after - std::exchange(before, after));
  }
  parts_->context.run();
  parts_->context.restart();
}

void EventLoop::stop() { parts_->context.stop(); }

bool EventLoop::run_until(const std::function<bool()>& is_done, Milliseconds limit) {
  const SteadyTime deadline = std::chrono::steady_clock::now() + limit;
  while (!is_done()) {
    if (std::chrono::steady_clock::now() >= deadline) return false;
    parts_->context.run_one_for(Milliseconds(20));
  }
  return true;
}

void EventLoop::poll(Milliseconds limit) {
  parts_->context.run_one_for(limit);
  parts_->context.poll();
}

asio::io_context& EventLoop::context() { return parts_->context; }

struct Timer::Parts {
  asio::steady_timer timer;
  /// Asio cannot cancel a wait that has already expired, so each wait checks that it is the latest.
  std::uint64_t generation = 0;
};

Timer::Timer(EventLoop& loop)
    : parts_(std::make_shared<Parts>(Parts{asio::steady_timer(loop.context())})) {}

Timer::~Timer() = default;

void Timer::after(Milliseconds delay, std::function<void()> work) {
  parts_->timer.expires_after(delay);
  parts_->timer.async_wait([weak = std::weak_ptr(parts_), generation = ++parts_->generation,
                            work = std::move(work)](auto /*error*/) {
    const auto parts = weak.lock();
    if (parts && parts->generation == generation) work();
  });
}

void Timer::every(Milliseconds interval, std::function<void()> work) {
  after(interval, [this, interval, work = std::move(work)] {
    every(interval, work);
    work();
  });
}

void Timer::cancel() {
  ++parts_->generation;
  parts_->timer.cancel();
}

struct Workers::Parts {
  explicit Parts(std::size_t threads) : pool(threads) {}
  asio::thread_pool pool;
};

Workers::Workers(std::size_t threads) : parts_(std::make_unique<Parts>(threads)) {}
Workers::~Workers() = default;

void Workers::post(std::function<void()> work) { asio::post(parts_->pool, std::move(work)); }

}  // namespace redoubt
