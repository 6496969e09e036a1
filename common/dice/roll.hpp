// Dice that anyone can check once the seed is revealed. docs/protocol.md specifies them.
#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "common/base/digest.hpp"
#include "common/base/ids.hpp"

namespace redoubt {

/// A run of dice. It is never keyed by step, so no seat can steer its luck by acting more or less.
struct Stream {
  std::uint32_t round = 0;
  Seat seat{};  ///< The acting seat.
  std::uint16_t purpose = 0;
  PlaceId place{};
  auto operator<=>(const Stream&) const = default;
};

struct Roll {
  Stream stream;
  std::uint32_t index = 0;  ///< How many rolls the stream gave before this one.
  std::uint32_t sides = 0;
  std::uint32_t value = 0;
  bool operator==(const Roll&) const = default;
};

/// After N rewinds each stream starts at N times this index, so no die that was seen comes again.
inline constexpr std::uint32_t kRollsBetweenRewinds = 1U << 20;

/// `nonces` are those of the seats that people took, in seat order.
Digest dice_key(const Digest& seed, std::span<const Digest> nonces);

/// From 1 to `sides`, each as likely. `sides` must not be 0.
std::uint32_t roll_value(const Digest& key, const Stream& stream, std::uint32_t index,
                         std::uint32_t sides);

/// What is wrong with these rolls, if they did not all come from the seed that was promised.
std::optional<std::string> dice_fault(const Digest& seed_hash, const Digest& seed,
                                      std::span<const Digest> nonces, std::span<const Roll> rolls);

}  // namespace redoubt
