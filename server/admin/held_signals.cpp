#include "server/admin/held_signals.hpp"

#include <csignal>
#include <stdexcept>

#include "common/system/process.hpp"

namespace redoubt {

HeldSignals::HeldSignals() {
  for (const int signal : ending_signals()) {
    // One that is ignored, as under nohup, stays so.
    if (std::signal(signal, SIG_IGN) != SIG_IGN)
      loop_->on_signal(signal, [this, signal] { came_ = signal; });
  }
}

HeldSignals::~HeldSignals() {
  loop_->poll({});
  loop_.reset();
  if (came_) std::raise(*came_);
}

void HeldSignals::throw_if_any_came() {
  loop_->poll({});
  if (came_) throw std::runtime_error("Interrupted.");
}

}  // namespace redoubt
