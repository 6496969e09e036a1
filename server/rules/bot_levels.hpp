// The five levels of bot that a full game offers.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>

namespace redoubt {

/// Weakest first.
inline constexpr auto kBotLevels =
    std::to_array({"simple", "easy", "medium", "hard", "impossible"});

/// Whether the level may think a hundred times as long as those below it.
inline bool looks_ahead(std::string_view level) { return level == "hard" || level == "impossible"; }

template <class Level>
using ByLevel = std::array<Level, kBotLevels.size()>;

/// A name that is no level's gives the strongest.
template <class Level>
const Level& level_named(const ByLevel<Level>& levels, std::string_view name) {
  const auto* found = std::find(kBotLevels.begin(), kBotLevels.end() - 1, name);
  return levels[static_cast<std::size_t>(found - kBotLevels.begin())];
}

}  // namespace redoubt
