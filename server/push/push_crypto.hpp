// The cryptography of Web Push: the message's encryption (RFC 8291), and the signature by which a
// push service knows the server (RFC 8292). A private key is a number on the curve P-256.
#pragma once

#include "common/base/digest.hpp"
#include "server/match/records.hpp"

namespace redoubt {

std::string to_base64url(std::string_view bytes);
/// Empty if the text is not base64url.
std::string from_base64url(std::string_view text);

/// In base64url.
std::string public_key_of(const Digest& private_key);

/// Whether a message can be encrypted for it.
bool has_sound_keys(const PushSubscription& subscription);

/// `one_time_key` and the 16 bytes of `salt` must be random. Throws std::runtime_error.
std::string encrypt_push(const PushSubscription& subscription, std::string_view text,
                         const Digest& one_time_key, std::string_view salt);

struct PushClaims {
  std::string audience;        ///< The push service's origin.
  std::string contact;         ///< An address at which it can find the server's host.
  std::int64_t expires_s = 0;  ///< In Unix time.
};

/// The value of the Authorization header. Throws std::runtime_error.
std::string push_authorization(const Digest& private_key, const PushClaims& claims);

}  // namespace redoubt
