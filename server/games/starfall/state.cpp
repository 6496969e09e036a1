#include "server/games/starfall/state.hpp"

#include <fmt/core.h>

namespace redoubt::starfall {

std::string planet_name(std::string_view star_name, PlanetId planet) {
  return fmt::format("{} {}", star_name, orbit_of(planet) + 1);
}

}  // namespace redoubt::starfall
