// Amounts as players read them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace redoubt {

/// "2,958".
std::string with_commas(std::int64_t number);

/// "1 turn", "2 turns".
std::string counted(std::int64_t count, std::string_view noun);

}  // namespace redoubt
