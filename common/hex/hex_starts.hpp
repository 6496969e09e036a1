// What holds for the factions of every hex map.
#pragma once

#include <string_view>

namespace redoubt {

inline constexpr int kMostFactions = 6;

/// The kind of piece that every faction starts with, and that claims the region it stands in.
inline constexpr std::string_view kCentreKind = "centre";

}  // namespace redoubt
