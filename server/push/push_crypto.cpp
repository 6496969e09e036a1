#include "server/push/push_crypto.hpp"

#include <memory>
#include <stdexcept>

#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <openssl/core_names.h>
#include <openssl/ec.h>
#include <openssl/err.h>
#include <openssl/evp.h>
#include <openssl/hmac.h>
#include <openssl/param_build.h>
#include <sodium/utils.h>

namespace redoubt {
namespace {

using namespace std::string_literals;

constexpr int kBase64 = sodium_base64_VARIANT_URLSAFE_NO_PADDING;
constexpr std::size_t kNumberBytes = 32;
constexpr std::size_t kPointBytes = 1 + 2 * kNumberBytes;
constexpr std::size_t kAuthBytes = 16;

template <class Type>
using Owned = std::unique_ptr<Type, void (*)(Type*)>;

void check(bool has_worked) {
  if (!has_worked) throw std::runtime_error("OpenSSL cannot work with that key.");
}

template <class Type>
Owned<Type> owned(Type* made, void (*release)(Type*)) {
  check(made != nullptr);
  return {made, release};
}

const unsigned char* in(std::string_view bytes) {
  return reinterpret_cast<const unsigned char*>(bytes.data());
}
unsigned char* out(std::string& bytes) { return reinterpret_cast<unsigned char*>(bytes.data()); }

Owned<BIGNUM> number_of(const Digest& private_key) {
  return owned(BN_bin2bn(private_key.data(), kNumberBytes, nullptr), BN_clear_free);
}

std::string point_of(const Digest& private_key) {
  const auto curve = owned(EC_GROUP_new_by_curve_name(NID_X9_62_prime256v1), EC_GROUP_free);
  const auto point = owned(EC_POINT_new(curve.get()), EC_POINT_free);
  check(EC_POINT_mul(curve.get(), point.get(), number_of(private_key).get(), nullptr, nullptr,
                     nullptr) == 1);
  std::string bytes(kPointBytes, 0);
  check(EC_POINT_point2oct(curve.get(), point.get(), POINT_CONVERSION_UNCOMPRESSED, out(bytes),
                           kPointBytes, nullptr) == kPointBytes);
  return bytes;
}

/// It throws if the point is not on the curve. `number` is null for a public key.
Owned<EVP_PKEY> key_of(std::string_view point, const BIGNUM* number) {
  check(point.size() == kPointBytes);
  const auto builder = owned(OSSL_PARAM_BLD_new(), OSSL_PARAM_BLD_free);
  OSSL_PARAM_BLD_push_utf8_string(builder.get(), OSSL_PKEY_PARAM_GROUP_NAME, "P-256", 0);
  OSSL_PARAM_BLD_push_octet_string(builder.get(), OSSL_PKEY_PARAM_PUB_KEY, point.data(),
                                   point.size());
  if (number != nullptr) OSSL_PARAM_BLD_push_BN(builder.get(), OSSL_PKEY_PARAM_PRIV_KEY, number);
  const auto parts = owned(OSSL_PARAM_BLD_to_param(builder.get()), OSSL_PARAM_free);
  const auto context = owned(EVP_PKEY_CTX_new_from_name(nullptr, "EC", nullptr), EVP_PKEY_CTX_free);
  EVP_PKEY* key = nullptr;
  check(EVP_PKEY_fromdata_init(context.get()) == 1 &&
        EVP_PKEY_fromdata(context.get(), &key, EVP_PKEY_KEYPAIR, parts.get()) == 1);
  return owned(key, EVP_PKEY_free);
}

Owned<EVP_PKEY> key_of(const Digest& private_key) {
  return key_of(point_of(private_key), number_of(private_key).get());
}

std::string shared_secret(const Digest& own, std::string_view other_point) {
  const auto context = owned(EVP_PKEY_CTX_new(key_of(own).get(), nullptr), EVP_PKEY_CTX_free);
  std::string secret(kNumberBytes, 0);
  std::size_t size = secret.size();
  check(EVP_PKEY_derive_init(context.get()) == 1 &&
        EVP_PKEY_derive_set_peer(context.get(), key_of(other_point, nullptr).get()) == 1 &&
        EVP_PKEY_derive(context.get(), out(secret), &size) == 1);
  return secret;
}

std::string hmac(std::string_view key, std::string_view bytes) {
  std::string code(kNumberBytes, 0);
  check(HMAC(EVP_sha256(), key.data(), static_cast<int>(key.size()), in(bytes), bytes.size(),
             out(code), nullptr) != nullptr);
  return code;
}

/// The first block of HKDF with SHA-256.
std::string hkdf(std::string_view salt, std::string_view secret, const std::string& info) {
  return hmac(hmac(salt, secret), info + '\1');
}

/// It uses the first 16 bytes of the key and the first 12 of the nonce.
std::string aes_128_gcm(std::string_view key, std::string_view nonce, std::string_view text) {
  constexpr int kTagBytes = 16;
  const auto cipher = owned(EVP_CIPHER_CTX_new(), EVP_CIPHER_CTX_free);
  std::string sealed(text.size() + kTagBytes, 0);
  unsigned char* tag = out(sealed) + text.size();
  int size = 0;
  check(EVP_EncryptInit(cipher.get(), EVP_aes_128_gcm(), in(key), in(nonce)) == 1 &&
        EVP_EncryptUpdate(cipher.get(), out(sealed), &size, in(text),
                          static_cast<int>(text.size())) == 1 &&
        EVP_EncryptFinal(cipher.get(), tag, &size) == 1 &&
        EVP_CIPHER_CTX_ctrl(cipher.get(), EVP_CTRL_GCM_GET_TAG, kTagBytes, tag) == 1);
  return sealed;
}

/// ES256: the two numbers side by side, where OpenSSL gives them in DER.
std::string signature_of(const Digest& private_key, std::string_view text) {
  const auto key = key_of(private_key);
  const auto context = owned(EVP_MD_CTX_new(), EVP_MD_CTX_free);
  auto size = static_cast<std::size_t>(EVP_PKEY_get_size(key.get()));
  std::string der(size, 0);
  check(EVP_DigestSignInit(context.get(), nullptr, EVP_sha256(), nullptr, key.get()) == 1 &&
        EVP_DigestSign(context.get(), out(der), &size, in(text), text.size()) == 1);
  const unsigned char* start = in(der);
  const auto numbers =
      owned(d2i_ECDSA_SIG(nullptr, &start, static_cast<long>(size)), ECDSA_SIG_free);
  std::string signature(2 * kNumberBytes, 0);
  BN_bn2binpad(ECDSA_SIG_get0_r(numbers.get()), out(signature), kNumberBytes);
  BN_bn2binpad(ECDSA_SIG_get0_s(numbers.get()), out(signature) + kNumberBytes, kNumberBytes);
  return signature;
}

}  // namespace

std::string to_base64url(std::string_view bytes) {
  std::string text(sodium_base64_encoded_len(bytes.size(), kBase64), 0);
  sodium_bin2base64(text.data(), text.size(), in(bytes), bytes.size(), kBase64);
  text.pop_back();
  return text;
}

std::string from_base64url(std::string_view text) {
  std::string bytes(text.size(), 0);
  std::size_t size = 0;
  const int failure = sodium_base642bin(out(bytes), bytes.size(), text.data(), text.size(), "=",
                                        &size, nullptr, kBase64);
  bytes.resize(failure == 0 ? size : 0);
  return bytes;
}

std::string public_key_of(const Digest& private_key) { return to_base64url(point_of(private_key)); }

bool has_sound_keys(const PushSubscription& subscription) try {
  key_of(from_base64url(subscription.p256dh), nullptr);
  return from_base64url(subscription.auth).size() == kAuthBytes;
} catch (const std::runtime_error&) {
  // What OpenSSL has noted would be taken for a fault of this thread's next TLS call.
  ERR_clear_error();
  return false;
}

std::string encrypt_push(const PushSubscription& subscription, std::string_view text,
                         const Digest& one_time_key, std::string_view salt) {
  const std::string browser = from_base64url(subscription.p256dh);
  const std::string server = point_of(one_time_key);
  const std::string secret =
      hkdf(from_base64url(subscription.auth), shared_secret(one_time_key, browser),
           "WebPush: info\0"s + browser + server);
  // Records have up to 4,096 bytes, the key has 65, and a byte of 2 ends the last record.
  return std::string(salt) + "\0\0\x10\0\x41"s + server +
         aes_128_gcm(hkdf(salt, secret, "Content-Encoding: aes128gcm\0"s),
                     hkdf(salt, secret, "Content-Encoding: nonce\0"s), std::string(text) + '\2');
}

std::string push_authorization(const Digest& private_key, const PushClaims& claims) {
  const nlohmann::json body{
      {"aud", claims.audience}, {"exp", claims.expires_s}, {"sub", claims.contact}};
  const std::string token =
      to_base64url(R"({"typ":"JWT","alg":"ES256"})") + "." + to_base64url(body.dump());
  return fmt::format("vapid t={}.{}, k={}", token, to_base64url(signature_of(private_key, token)),
                     public_key_of(private_key));
}

}  // namespace redoubt
