#include "common/socket/tls.hpp"

#include <cstring>

#include <fmt/core.h>
#include <openssl/err.h>
#include <openssl/ssl.h>

#include "common/base/files.hpp"
#include "common/socket/trust_store.hpp"

namespace redoubt {
namespace {

/// OpenSSL queues its errors, and the first is the nearest to the cause.
std::string openssl_reason() {
  const unsigned long error = ERR_get_error();
  ERR_clear_error();
  const char* reason = ERR_SYSTEM_ERROR(error) ? std::strerror(ERR_GET_REASON(error))
                                               : ERR_reason_error_string(error);
  return reason != nullptr ? reason : "unknown fault";
}

}  // namespace

Tls::Tls() : context_(SSL_CTX_new(TLS_method()), SSL_CTX_free) {
  if (!context_) throw std::runtime_error("TLS cannot be set up: " + openssl_reason());
  SSL_CTX_set_min_proto_version(context_.get(), TLS1_2_VERSION);
  SSL_CTX_set_options(context_.get(), SSL_OP_NO_RENEGOTIATION);
  SSL_CTX_set_session_cache_mode(context_.get(), SSL_SESS_CACHE_OFF);
}

Tls Tls::serving(const std::filesystem::path& chain, const std::filesystem::path& key) {
  Tls tls;
  SSL_CTX* context = tls.context_.get();
  ERR_clear_error();
  // OpenSSL would otherwise stop the server to ask the terminal for a passphrase.
  SSL_CTX_set_default_passwd_cb(context, [](char*, int, int, void*) { return -1; });
  if (SSL_CTX_use_certificate_chain_file(context, chain.string().c_str()) != 1) {
    throw InputError(fmt::format("tls-cert: {} cannot be read as a PEM certificate: {}.",
                                 chain.string(), openssl_reason()));
  }
  if (SSL_CTX_use_PrivateKey_file(context, key.string().c_str(), SSL_FILETYPE_PEM) != 1 ||
      SSL_CTX_check_private_key(context) != 1) {
    throw InputError(fmt::format(
        "tls-key: {} cannot be read as the certificate's key, in PEM with no passphrase: {}.",
        key.string(), openssl_reason()));
  }
  return tls;
}

Tls Tls::verifying() {
  Tls tls;
  SSL_CTX_set_verify(tls.context_.get(), SSL_VERIFY_PEER, nullptr);
  SSL_CTX_set_default_verify_paths(tls.context_.get());
  trust_system_authorities(tls.context_.get());
  return tls;
}

Tls Tls::unverified() { return {}; }

ssl_st* Tls::new_session(const std::string& host) const {
  std::unique_ptr<SSL, void (*)(SSL*)> session(SSL_new(context_.get()), SSL_free);
  bool is_ready = session != nullptr;
  if (is_ready && !host.empty() &&
      X509_VERIFY_PARAM_set1_ip_asc(SSL_get0_param(session.get()), host.c_str()) != 1) {
    is_ready = SSL_set1_host(session.get(), host.c_str()) == 1 &&
               SSL_set_tlsext_host_name(session.get(), host.c_str()) == 1;
  }
  ERR_clear_error();
  return is_ready ? session.release() : nullptr;
}

std::string handshake_failure(const ssl_st* session, const std::string& host,
                              const std::string& cause) {
  const bool verifies = SSL_get_verify_mode(session) != SSL_VERIFY_NONE;
  switch (const long verdict = verifies ? SSL_get_verify_result(session) : X509_V_OK) {
    case X509_V_OK:
      return fmt::format("No secure connection could be made ({}). The server may not use TLS.",
                         cause);
    case X509_V_ERR_HOSTNAME_MISMATCH:
    case X509_V_ERR_IP_ADDRESS_MISMATCH:
      return fmt::format("The server's certificate is not for {}.", host);
    case X509_V_ERR_CERT_HAS_EXPIRED:
      return "The server's certificate has expired.";
    default:
      return fmt::format("The server's certificate is not trusted: {}.",
                         X509_verify_cert_error_string(verdict));
  }
}

}  // namespace redoubt
