// The certificate authorities of the system, wherever the OpenSSL in use was built to look.
#pragma once

struct ssl_ctx_st;

namespace redoubt {

void trust_system_authorities(ssl_ctx_st* context);

}  // namespace redoubt
