#include "common/base/version.hpp"

namespace redoubt {

std::string_view product_version() { return REDOUBT_VERSION; }

}  // namespace redoubt
