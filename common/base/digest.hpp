// 256-bit values: hashes, and the random tokens, nonces and seeds that are hashed.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace redoubt {

using Digest = std::array<std::uint8_t, 32>;

Digest sha256(std::string_view bytes);

/// From the system's secure source.
Digest random_digest();

/// For a Random whose choices no player may foresee.
std::uint64_t unforeseeable_seed();

std::string_view bytes_of(const Digest& digest);

std::string to_hex(const Digest& digest);

/// Nothing unless the text is exactly 64 hexadecimal digits.
std::optional<Digest> from_hex(std::string_view text);

}  // namespace redoubt
