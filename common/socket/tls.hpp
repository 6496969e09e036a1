// What one end of a TLS connection shows, or trusts. This hides OpenSSL.
#pragma once

#include <filesystem>
#include <memory>
#include <string>

struct ssl_ctx_st;
struct ssl_st;

namespace redoubt {

/// A copy shares the original, and a session outlives both.
class Tls {
 public:
  /// From PEM files. Throws InputError, naming the file and the cause.
  static Tls serving(const std::filesystem::path& chain, const std::filesystem::path& key);

  /// Checks a server's chain and name against the system's authorities, or SSL_CERT_FILE.
  static Tls verifying();

  /// Takes any certificate. Only for asking a server on this machine how it is.
  static Tls unverified();

  /// The caller owns the session, which is null on failure. A server gives no `host`.
  ssl_st* new_session(const std::string& host) const;

 private:
  Tls();

  std::shared_ptr<ssl_ctx_st> context_;
};

/// Why a client's handshake failed, in plain words. `cause` is what the stream reported.
std::string handshake_failure(const ssl_st* session, const std::string& host,
                              const std::string& cause);

}  // namespace redoubt
