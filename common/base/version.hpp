// Which version of Redoubt this is.
#pragma once

#include <string_view>

namespace redoubt {

std::string_view product_version();

}  // namespace redoubt
