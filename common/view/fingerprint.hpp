// A hash of all the events that one viewer was told, in order. docs/protocol.md specifies it.
#pragma once

#include "common/base/digest.hpp"
#include "common/view/event.hpp"

namespace redoubt {

class Fingerprint {
 public:
  void add(const Event& event);
  std::string text() const { return to_hex(hash_); }

 private:
  Digest hash_{};
};

}  // namespace redoubt
