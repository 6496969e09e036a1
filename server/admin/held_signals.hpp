// Holds back Ctrl-C, SIGTERM and SIGHUP while a draft file exists, so that they leave none behind.
// It holds them for the calling thread, which must be the only one.
#pragma once

#include <csignal>

namespace redoubt {

class HeldSignals {
 public:
  HeldSignals();
  HeldSignals(const HeldSignals&) = delete;
  HeldSignals& operator=(const HeldSignals&) = delete;

  /// A signal that came meanwhile now ends the program.
  ~HeldSignals();

  /// Long work calls this as it goes, to be unwound early.
  void throw_if_any_came() const;

 private:
  sigset_t held_{};
};

}  // namespace redoubt
