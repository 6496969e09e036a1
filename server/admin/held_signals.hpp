// Holds back Ctrl-C and the like while a draft file exists, so that they leave none behind.
#pragma once

#include <optional>

#include "common/loop/event_loop.hpp"

namespace redoubt {

class HeldSignals {
 public:
  HeldSignals();
  HeldSignals(const HeldSignals&) = delete;
  HeldSignals& operator=(const HeldSignals&) = delete;

  /// A signal that came meanwhile now ends the program.
  ~HeldSignals();

  /// Long work calls this as it goes, to be unwound early.
  void throw_if_any_came();

 private:
  std::optional<int> came_;
  std::optional<EventLoop> loop_{std::in_place};
};

}  // namespace redoubt
