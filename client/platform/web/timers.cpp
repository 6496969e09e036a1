// The event loop and its timers, as far as the client uses them, on the browser's own.
#include <utility>

#include <emscripten/eventloop.h>

#include "client/platform/web/page.hpp"
#include "common/loop/event_loop.hpp"

namespace redoubt {

/// The browser's own loop runs everything.
struct EventLoop::Parts {};
EventLoop::EventLoop() = default;
EventLoop::~EventLoop() = default;

struct Timer::Parts {
  int timeout = 0;
  std::function<void()> work;
};

Timer::Timer(EventLoop& /*loop*/) : parts_(std::make_shared<Parts>()) {}

Timer::~Timer() { cancel(); }

void Timer::after(Milliseconds delay, std::function<void()> work) {
  cancel();
  parts_->work = std::move(work);
  const auto run = [](void* user) {
    auto& parts = *static_cast<Parts*>(user);
    parts.timeout = 0;
    std::exchange(parts.work, {})();
    page().call<void>("wake");
  };
  parts_->timeout = emscripten_set_timeout(run, static_cast<double>(delay.count()), parts_.get());
}

void Timer::every(Milliseconds interval, std::function<void()> work) {
  after(interval, [this, interval, work = std::move(work)] {
    every(interval, work);
    work();
  });
}

void Timer::cancel() {
  if (parts_->timeout != 0) emscripten_clear_timeout(std::exchange(parts_->timeout, 0));
}

}  // namespace redoubt
