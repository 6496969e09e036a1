#include "common/base/digest.hpp"

#include <bit>
#include <stdexcept>

#include <sodium.h>
#ifdef REDOUBT_OPENSSL_SHA256
#include <openssl/sha.h>
#endif

namespace redoubt {

Digest sha256(std::string_view bytes) {
  Digest digest;
  const auto* const data = reinterpret_cast<const unsigned char*>(bytes.data());
#ifdef REDOUBT_OPENSSL_SHA256
  SHA256(data, bytes.size(), digest.data());
#else
  crypto_hash_sha256(digest.data(), data, bytes.size());
#endif
  return digest;
}

Digest random_digest() {
#ifdef __EMSCRIPTEN__
  randombytes_stir();  // sodium_init() does this too, but would link every cipher.
#else
  if (sodium_init() < 0) throw std::runtime_error("This system has no secure random source.");
#endif
  Digest digest;
  randombytes_buf(digest.data(), digest.size());
  return digest;
}

std::uint64_t unforeseeable_seed() {
  return std::bit_cast<std::array<std::uint64_t, 4>>(random_digest()).front();
}

std::string_view bytes_of(const Digest& digest) {
  return {reinterpret_cast<const char*>(digest.data()), digest.size()};
}

std::string to_hex(const Digest& digest) {
  std::array<char, 65> text{};
  return sodium_bin2hex(text.data(), text.size(), digest.data(), digest.size());
}

std::optional<Digest> from_hex(std::string_view text) {
  Digest digest;
  if (text.size() != 2 * digest.size() ||
      sodium_hex2bin(digest.data(), digest.size(), text.data(), text.size(), nullptr, nullptr,
                     nullptr) != 0) {
    return std::nullopt;
  }
  return digest;
}

}  // namespace redoubt
