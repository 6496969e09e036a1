#include "common/dice/roll.hpp"

#include <bit>
#include <set>

#include <fmt/core.h>
#include <sodium.h>

namespace redoubt {

static_assert(std::endian::native == std::endian::little, "words are read as little-endian");

Digest dice_key(const Digest& seed, std::span<const Digest> nonces) {
  // The label keeps the key of a match without nonces apart from the published hash of its seed.
  std::string material = "redoubt dice 1";
  material += bytes_of(seed);
  for (const Digest& nonce : nonces) material += bytes_of(nonce);
  return sha256(material);
}

std::uint32_t roll_value(const Digest& key, const Stream& stream, std::uint32_t index,
                         std::uint32_t sides) {
  const std::array<std::uint32_t, 3> nonce{stream.round, index_of(stream.place),
                                           stream.purpose | index_of(stream.seat) << 16};
  std::array<std::uint32_t, 16> block{};
  auto* bytes = reinterpret_cast<unsigned char*>(block.data());
  crypto_stream_chacha20_ietf_xor_ic(bytes, bytes, sizeof block,
                                     reinterpret_cast<const unsigned char*>(nonce.data()), index,
                                     key.data());

  // Words past the last whole multiple of `sides` would favour the low faces.
  const std::uint64_t fair_words = (std::uint64_t{1} << 32) / sides * sides;
  for (const std::uint32_t word : block) {
    if (word < fair_words) return word % sides + 1;
  }
  return block.back() % sides + 1;
}

std::optional<std::string> dice_fault(const Digest& seed_hash, const Digest& seed,
                                      std::span<const Digest> nonces, std::span<const Roll> rolls) {
  if (sha256(bytes_of(seed)) != seed_hash) {
    return "The seed is not the one whose hash was published.";
  }
  const Digest key = dice_key(seed, nonces);
  std::set<std::pair<Stream, std::uint32_t>> used;
  for (const Roll& roll : rolls) {
    if (roll.sides == 0) return fmt::format("A die in round {} has no sides.", roll.stream.round);
    if (!used.emplace(roll.stream, roll.index).second) {
      return fmt::format("A roll in round {} was used twice.", roll.stream.round);
    }
    const std::uint32_t value = roll_value(key, roll.stream, roll.index, roll.sides);
    if (value != roll.value) {
      return fmt::format("A d{} in round {} shows {}, but the seed gives {}.", roll.sides,
                         roll.stream.round, roll.value, value);
    }
  }
  return std::nullopt;
}

}  // namespace redoubt
