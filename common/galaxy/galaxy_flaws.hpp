// What can be wrong with a galaxy that the generator did not make.
#pragma once

#include <string>
#include <vector>

#include "common/galaxy/galaxy.hpp"

namespace redoubt {

inline constexpr std::size_t kLeastStars = kMaxSeats;  ///< A home for everyone.
inline constexpr std::size_t kMostStars = 20'000;
inline constexpr std::size_t kMostNebulae = 500;

struct GalaxyFlaw {
  enum class Part : std::uint8_t { kWhole, kStar, kNebula };

  Part part = Part::kWhole;
  std::size_t index = 0;  ///< Of the star or nebula.
  std::string text;
};

std::vector<GalaxyFlaw> flaws_of(const Galaxy& galaxy);

/// Why no galaxy can be of this size.
std::optional<std::string> galaxy_size_fault(int width, int height);

}  // namespace redoubt
