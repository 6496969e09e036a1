// Keeps one seat from filling the disk and the others' screens with what costs it nothing to send.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include "common/protocol/refusal_codes.hpp"
#include "common/view/command.hpp"

namespace redoubt {

/// Allows a burst of ten, then one every two seconds.
class Pace {
 public:
  std::optional<Refusal> take(std::int64_t now) {
    constexpr std::int64_t kInterval = 2000;
    constexpr std::int64_t kBurst = 10;
    const std::int64_t next = std::max(paid_until_, now) + kInterval;
    if (next > now + kBurst * kInterval)
      return Refusal{refusal_code::kTooFast, "That is too many in a row. Wait a moment."};
    paid_until_ = next;
    return std::nullopt;
  }

 private:
  std::int64_t paid_until_ = 0;
};

}  // namespace redoubt
