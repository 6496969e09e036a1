#include "client/mapper/starter_sheet.hpp"

#include <fmt/format.h>

#include "common/base/text.hpp"
#include "common/board/board_sheet.hpp"

namespace redoubt {
namespace {

std::string empty_lists(const NameList& keys, std::string_view example) {
  if (keys.names().empty()) return fmt::format("# {}", example);
  std::vector<std::string> lines;
  for (const std::string& key : keys.names()) {
    const bool bare = key.find_first_not_of("abcdefghijklmnopqrstuvwxyz_-") == std::string::npos;
    lines.push_back((bare ? key : quoted_line(key)) + " = []");
  }
  return fmt::format("{}", fmt::join(lines, "\n"));
}

std::string least_needs(const BoardNeeds& needs) {
  if (needs.game.empty()) return "# Name the game that this board is for, or import with --game.";
  std::vector<std::string> needed;
  for (std::size_t i = 0; i < needs.features.size(); ++i) {
    if (needs.features[i].least > 0)
      needed.push_back(
          fmt::format("{} {}", needs.features[i].least, needs.feature_kinds.names()[i]));
  }
  if (needs.least_zones > 0) needed.push_back(fmt::format("{} zone", needs.least_zones));
  if (needed.empty()) return "";
  return fmt::format("# The game needs at least: {}. The rest is optional.",
                     fmt::join(needed, ", "));
}

constexpr auto kSheet =
    R"(# Importing the drawing again leaves this file as it is. `redoubt-map check` tests it.
name = {name}
game = {game}  {needs}
about = ""
credit = ""
# The widest gap at a border, in the drawing's units. Without this line it is measured.
{tolerance}
# Shapes that are not places, such as a compass.
leave_out = []

[layers]
# With no layer listed, every visible shape is a place.
places = [{layers}]
# Scenery, drawn beneath the places.
land = []
water = []

# Layers of dots. Each dot is a feature at that spot, with the dot's name.
[marks]
# city = ["Cities"]

# Names to show in place of those in the drawing.
[names]
# {first} = "Another name"

[regions]
# North = [{first}]

[terrain]
{terrain}

[features]
{features}

# Places that only one side may enter.
[zones]
{zones}

# Changes to the links that the borders give. Write each as {{ from = {first}, to = {last} }}.
[links]
add = []
remove = []
one_way = []

# The places when the drawing was first imported, to copy from:
{places}
)";

}  // namespace

std::string starter_sheet(const std::string& name, const BoardNeeds& needs, const Tracing& tracing,
                          std::span<const std::string> places) {
  using namespace fmt::literals;
  std::vector<std::string> layers;
  std::ranges::transform(tracing.layers, std::back_inserter(layers), quoted_line);
  const std::string first = quoted_line(places.front());
  const auto section = [&](const NameList& keys, std::string_view key) {
    return empty_lists(keys, fmt::format("{} = [{}]", key, first));
  };
  return fmt::format(
      kSheet, "name"_a = quoted_line(name), "needs"_a = least_needs(needs),
      "game"_a = quoted_line(needs.game),
      "tolerance"_a = tracing.tolerance ? fmt::format("tolerance = {}", *tracing.tolerance)
                                        : "# tolerance = 1.5",
      "layers"_a = fmt::format("{}", fmt::join(layers, ", ")), "first"_a = first,
      "last"_a = quoted_line(places.back()), "terrain"_a = section(needs.terrains, "mountain"),
      "features"_a = section(needs.feature_kinds, "city"), "zones"_a = section(needs.sides, "west"),
      "places"_a = wrapped_list(places, "#"));
}

}  // namespace redoubt
