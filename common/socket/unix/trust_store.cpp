#include "common/socket/trust_store.hpp"

#include <cstdlib>

#include <openssl/ssl.h>

namespace redoubt {

void trust_system_authorities(ssl_ctx_st* context) {
  // The Linux download has Debian's OpenSSL, whose own folder other distributions lack.
  if (std::getenv("SSL_CERT_DIR") == nullptr) SSL_CTX_load_verify_dir(context, "/etc/ssl/certs");
}

}  // namespace redoubt
