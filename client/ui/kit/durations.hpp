// Lengths of time as players read them.
#pragma once

#include <cstdint>
#include <string>

namespace redoubt {

/// In the largest unit that divides it: "2 days", "90 minutes".
std::string duration_words(std::int64_t seconds);

/// As a clock shows it: "4:05", "3 h 20 min", "2 d 5 h".
std::string countdown_words(std::int64_t seconds);

}  // namespace redoubt
