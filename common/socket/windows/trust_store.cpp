#include "common/socket/trust_store.hpp"

#include <array>
#include <string>

#include <windows.h>
// These need windows.h first, and OpenSSL removes the macros of wincrypt.h that clash with it.
#include <wincrypt.h>
// In this order.
#include <openssl/ssl.h>

namespace redoubt {
namespace {

PCCERT_CONTEXT add_to(HCERTSTORE store, X509* certificate) {
  unsigned char* bytes = nullptr;
  const int size = i2d_X509(certificate, &bytes);
  PCCERT_CONTEXT added = nullptr;
  if (size > 0) {
    CertAddEncodedCertificateToStore(store, X509_ASN_ENCODING, bytes, static_cast<DWORD>(size),
                                     CERT_STORE_ADD_ALWAYS, &added);
  }
  OPENSSL_free(bytes);
  return added;
}

/// Windows fetches a root only when a chain needs it, so its store cannot just be copied. It is
/// asked for this server's chain, and if it trusts that, OpenSSL is given the root and checks all.
int verify_with_windows_root(X509_STORE_CTX* check, void* /*unused*/) {
  HCERTSTORE sent = CertOpenStore(CERT_STORE_PROV_MEMORY, 0, 0, 0, nullptr);
  const auto* others = X509_STORE_CTX_get0_untrusted(check);
  for (int each = 0; each < sk_X509_num(others); ++each)
    CertFreeCertificateContext(add_to(sent, sk_X509_value(others, each)));
  PCCERT_CONTEXT leaf = add_to(sent, X509_STORE_CTX_get0_cert(check));
  std::string purpose = szOID_PKIX_KP_SERVER_AUTH;
  std::array purposes{purpose.data()};
  CERT_CHAIN_PARA wanted{sizeof wanted, {USAGE_MATCH_TYPE_AND, {1, purposes.data()}}};
  PCCERT_CHAIN_CONTEXT chain = nullptr;
  if (leaf != nullptr &&
      CertGetCertificateChain(nullptr, leaf, nullptr, sent, &wanted, 0, nullptr, &chain) != 0) {
    // OpenSSL says more plainly that a certificate has expired.
    if ((chain->TrustStatus.dwErrorStatus & ~DWORD{CERT_TRUST_IS_NOT_TIME_VALID}) == 0) {
      const CERT_SIMPLE_CHAIN& path = *chain->rgpChain[0];
      const CERT_CONTEXT& top = *path.rgpElement[path.cElement - 1]->pCertContext;
      const unsigned char* bytes = top.pbCertEncoded;
      X509* root = d2i_X509(nullptr, &bytes, static_cast<long>(top.cbCertEncoded));
      X509_STORE_add_cert(X509_STORE_CTX_get0_store(check), root);
      X509_free(root);
    }
    CertFreeCertificateChain(chain);
  }
  CertFreeCertificateContext(leaf);
  CertCloseStore(sent, 0);
  return X509_verify_cert(check);
}

}  // namespace

void trust_system_authorities(ssl_ctx_st* context) {
  SSL_CTX_set_cert_verify_callback(context, verify_with_windows_root, nullptr);
}

}  // namespace redoubt
