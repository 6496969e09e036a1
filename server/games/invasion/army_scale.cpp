#include "server/games/invasion/army_scale.hpp"

#include "server/rules/data_reading.hpp"

namespace redoubt::invasion {
namespace {

/// How many links from their zones the invaders must go to reach five in eight of the cities.
int depth_of_invasion(const Data& data) {
  constexpr int kDeepest = 10;
  const PlaceSet zones = data.graph.where([&](PlaceId at) { return !data.territories.has(at); });
  const auto distances = data.graph.distances(zones, data.territories);
  std::vector<int> depths;
  for (const PlaceId city : data.cities) depths.push_back(distances[city]);
  std::ranges::sort(depths);
  return std::min(kDeepest, depths[(depths.size() * 5 + 7) / 8 - 1]);
}

}  // namespace

ArmyScale army_scale(const GameSource& source, const Data& data) {
  const auto is_stated = [&](const char* key) { return source.is_from_board(key); };
  if (!source.holder_of("scale").has("scale") ||
      source.holder_of("fixed_armies").flag_or("fixed_armies", false) ||
      std::ranges::any_of(std::array{"defender_army", "invader_army", "first_wave", "later_waves"},
                          is_stated))
    return {};
  const TomlTable scale =
      section(source, "scale", {"cities", "invaders", "a_city", "a_link", "alone"});
  const auto cities = static_cast<int>(data.cities.size());
  const auto invaders = static_cast<int>(data.sides.size()) - 1;
  const int together = read_number(scale, "invaders") + read_number(scale, "a_city") * cities +
                       read_number(scale, "a_link") * depth_of_invasion(data) +
                       (invaders == 1 ? read_number(scale, "alone") : 0);
  return {1000 * cities / read_number(scale, "cities", 1), together / invaders};
}

int scaled(int count, int thousandths) {
  return static_cast<int>(
      std::clamp<std::int64_t>((std::int64_t{count} * thousandths + 500) / 1000, 1, kMostOfAKind));
}

Force scaled(const Force& force, int thousandths) {
  Force result;
  for (const Kind kind : kUnitKinds) {
    if (force[kind] > 0) result[kind] = static_cast<std::uint8_t>(scaled(force[kind], thousandths));
  }
  return result;
}

}  // namespace redoubt::invasion
