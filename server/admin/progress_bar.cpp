#include "server/admin/progress_bar.hpp"

#include <algorithm>
#include <cstdio>

#include <fmt/core.h>
#include <unistd.h>

namespace redoubt {
namespace {

constexpr std::chrono::milliseconds kRedrawEvery{200};
constexpr std::int64_t kBarWidth = 30;

}  // namespace

ProgressBar::ProgressBar(std::string label)
    : label_(std::move(label)),
      is_on_terminal_(isatty(STDERR_FILENO) != 0),
      next_(std::chrono::steady_clock::now() + kRedrawEvery) {}

ProgressBar::~ProgressBar() {
  if (is_drawn_) std::fputs("\r\x1b[K", stderr);
}

void ProgressBar::show(std::int64_t done, std::int64_t total) {
  const auto now = std::chrono::steady_clock::now();
  if (!is_on_terminal_ || total <= 0 || (now < next_ && (done < total || !is_drawn_))) return;
  next_ = now + kRedrawEvery;
  is_drawn_ = true;
  done = std::clamp<std::int64_t>(done, 0, total);
  const std::string filled(static_cast<std::size_t>(done * kBarWidth / total), '#');
  fmt::print(stderr, "\r{} [{:.<{}}] {:3}%", label_, filled, kBarWidth, done * 100 / total);
}

}  // namespace redoubt
