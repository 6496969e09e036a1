#include "server/admin/held_signals.hpp"

#include <array>
#include <stdexcept>

namespace redoubt {
namespace {

constexpr std::array kEndingSignals{SIGINT, SIGTERM, SIGHUP};

}  // namespace

HeldSignals::HeldSignals() {
  sigemptyset(&held_);
  for (const int signal : kEndingSignals) {
    // One that is ignored, as under nohup, would count as pending if it were held.
    struct sigaction action{};
    sigaction(signal, nullptr, &action);
    if (action.sa_handler != SIG_IGN) sigaddset(&held_, signal);
  }
  pthread_sigmask(SIG_BLOCK, &held_, nullptr);
}

HeldSignals::~HeldSignals() { pthread_sigmask(SIG_UNBLOCK, &held_, nullptr); }

void HeldSignals::throw_if_any_came() const {
  sigset_t pending{};
  sigpending(&pending);
  for (const int signal : kEndingSignals) {
    if (sigismember(&held_, signal) == 1 && sigismember(&pending, signal) == 1) {
      throw std::runtime_error("Interrupted.");
    }
  }
}

}  // namespace redoubt
