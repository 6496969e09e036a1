#include "client/mapper/command_line.hpp"

#include <random>

#include <fmt/core.h>

#include "client/mapper/galaxy_command.hpp"
#include "client/mapper/globe_command.hpp"
#include "client/mapper/hex_commands.hpp"
#include "client/mapper/import_command.hpp"
#include "common/base/numbers.hpp"
#include "common/base/text.hpp"
#include "common/board/drawing.hpp"
#include "common/cli/command_line.hpp"
#include "common/hex/hex_starts.hpp"

namespace redoubt {
namespace {

constexpr auto kExamples = R"(  redoubt-map import drawing.svg --layer Provinces --out boards/isles
  redoubt-map import triplea_map.zip --game conquest --out boards/war
  redoubt-map check boards/isles
  redoubt-map render boards/isles --out preview.svg
  redoubt-map generate hex --size 40x30 --seed 7 --out boards/wilds
  redoubt-map edit boards/wilds
  redoubt-map generate galaxy --size 200x200 --shape spiral --out boards/whirl
  redoubt-map generate globe --places 600 --seed 7 --out boards/orb

A BOARD is the file BOARD.toml, with BOARD.svg if it is drawn. Name it with either ending or none.)";

std::pair<int, int> size_flag(std::string_view size, std::string_view example) {
  if (const std::size_t cross = size.find_first_of("xX"); cross != size.npos) {
    const auto across = number_within(size.substr(0, cross), 0);
    const auto down = number_within(size.substr(cross + 1), 0);
    if (across && down) return {*across, *down};
  }
  throw InputError(fmt::format("--size must be WxH, such as {}.", example));
}

std::uint64_t seed_flag(const std::optional<std::string>& seed) {
  if (!seed) return std::random_device()();
  if (const auto number = number_within(*seed, std::uint64_t{0})) return *number;
  throw InputError("--seed must be a whole number from 0 to 18446744073709551615.");
}

std::uint32_t shape_flag(const std::string& shape, std::span<const std::string_view> keys) {
  const NameList shapes({keys.begin(), keys.end()});
  if (const auto found = shapes.find(shape)) return *found;
  throw InputError(printable(shapes.unknown("shape", shape)));
}

/// The flags of `generate hex`, as they were typed.
struct HexFlags {
  std::string size = "40x30";
  std::string shape{kFormKeys[index_of(HexRecipe().form)]};
  std::optional<std::string> seed;
  std::int64_t factions = HexRecipe().factions;
  std::int64_t least_region = HexRecipe().least_region;
  std::int64_t most_region = HexRecipe().most_region;
  std::int64_t raggedness = HexRecipe().raggedness;

  void add_to(Arguments hex) {
    hex.text("--size", size, "Columns and rows, as WxH");
    hex.text("--seed", seed, "N", "The same seed gives the same map; random if not given");
    hex.text("--shape", shape, "rectangle, continents or hexagon");
    hex.number("--factions", factions, 2, kMostFactions, "How many start on it");
    hex.number("--least-region", least_region, 1, 9999, "The fewest tiles in a region");
    hex.number("--most-region", most_region, 1, 9999, "The most tiles in a region");
    hex.number("--raggedness", raggedness, 0, 100, "Of the regions' borders, from 0 to 100");
  }

  HexRecipe recipe() const try {
    const auto [columns, rows] = size_flag(size, "40x30");
    const HexRecipe recipe{.columns = columns,
                           .rows = rows,
                           .form = static_cast<HexRecipe::Form>(shape_flag(shape, kFormKeys)),
                           .factions = static_cast<int>(factions),
                           .least_region = static_cast<int>(least_region),
                           .most_region = static_cast<int>(most_region),
                           .raggedness = static_cast<int>(raggedness),
                           .seed = seed_flag(seed)};
    check_recipe(recipe);
    return recipe;
  } catch (const InputError& error) {
    throw UsageError(error.what());
  }
};

/// The flags of `generate galaxy`, as they were typed.
struct GalaxyFlags {
  std::string size = fmt::format("{}x{}", GalaxyRecipe().width, GalaxyRecipe().height);
  std::string shape{GalaxyRecipe::kShapeKeys[index_of(GalaxyRecipe().shape)]};
  std::optional<std::string> seed;

  void add_to(Arguments galaxy) {
    galaxy.text("--size", size, "Width and height in light years, as WxH");
    galaxy.text("--seed", seed, "N", "The same seed gives the same galaxy; random if not given");
    galaxy.text("--shape", shape, "random, cluster, ring or spiral");
  }

  GalaxyRecipe recipe() const try {
    const auto [width, height] = size_flag(size, "200x150");
    const GalaxyRecipe recipe{
        width, height,
        static_cast<GalaxyRecipe::Shape>(shape_flag(shape, GalaxyRecipe::kShapeKeys)),
        seed_flag(seed)};
    check_recipe(recipe);
    return recipe;
  } catch (const InputError& error) {
    throw UsageError(error.what());
  }
};

/// The flags of `generate globe`, as they were typed.
struct GlobeFlags {
  std::int64_t places = 362;
  std::optional<std::string> seed;

  void add_to(Arguments globe) {
    globe.number("--places", places, 12, kMostPlaces,
                 "About how many tiles, of which half are sea");
    globe.text("--seed", seed, "N", "The same seed gives the same globe; random if not given");
  }

  GlobeRecipe recipe() const try {
    return {static_cast<std::size_t>(places), seed_flag(seed)};
  } catch (const InputError& error) {
    throw UsageError(error.what());
  }
};

void add_edit_command(Arguments program, MapRequest& request) {
  Arguments edit = program.subcommand("edit", "Make or change a hex board in a window",
                                      [&request]() -> int { edit_board(request); });
  edit.text("BOARD", request.board, "The board, which need not exist yet");
  edit.text("--game", request.game, "The game that a new board is for");
  edit.text("--landmarks", request.landmarks,
            "Keep a list in this file of what is on screen, for programs that drive the editor");
}

}  // namespace

int run_map_tool(std::vector<std::string> arguments, std::ostream& out, std::ostream& log) {
  CommandLine line(
      "redoubt-map",
      "Makes Redoubt boards: from drawings and other maps, of hexes, of stars or on a globe.",
      kExamples, [&] {
        log << line.help();
        return kBadUsage;
      });
  MapRequest request;
  const auto add_command = [&](const char* name, const char* about, auto job) {
    Arguments command =
        line.arguments().subcommand(name, about, [job] { return job() ? kSucceeded : kFailed; });
    command.flag("--json", request.json, "Print the result as one JSON object");
    return command;
  };

  Arguments import =
      add_command("import", "Make a board from a drawing or another map, or renew it",
                  [&] { return import_map(request, out, log); });
  import.required("FILE", request.source,
                  "An SVG drawing, a GeoJSON file, or a TripleA map's folder or zip");
  import.required("--out", request.board, "The BOARD to write; a drawing's TOML is kept");
  import.texts("--layer", request.layers,
               "A layer that holds places, which may be repeated; or a TripleA game; or the "
               "GeoJSON property with the names");
  import.flag("--guess-layer", request.guesses_layer,
              "With no --layer, take the layer that looks most like a map");
  import.text("--game", request.game, "The game that the board is for");
  import.amount("--tolerance", request.tolerance,
                "The widest gap at a border, in the drawing's units; measured if not given");
  Arguments check = add_command("check", "List everything that is wrong with a board",
                                [&] { return check_board(request, out); });
  check.required("BOARD", request.board, "The board");
  Arguments render = add_command("render", "Draw a board for proofreading",
                                 [&] { return render_board(request, out, log); });
  render.required("BOARD", request.board, "The board");
  render.required("--out", request.picture, "The SVG file to write");
  add_edit_command(line.arguments(), request);

  HexFlags hex_flags;
  GalaxyFlags galaxy_flags;
  GlobeFlags globe_flags;
  Arguments generate = line.arguments().subcommand("generate", "Make a board from a seed", {});
  const auto add_generator = [&](const char* name, const char* about, auto& flags, auto job) {
    Arguments command = generate.subcommand(name, about, [&, job] {
      return job(request, flags.recipe(), out, log) ? kSucceeded : kFailed;
    });
    command.required("--out", request.board, "The BOARD to write; an earlier one is set aside");
    flags.add_to(command);
    command.text("--game", request.game, "The game that it is for, if several take such boards");
    command.flag("--json", request.json, "Print the result as one JSON object");
  };
  add_generator("hex", "A map of hexes, in regions", hex_flags, generate_hex_board);
  add_generator("galaxy", "Stars and nebulae", galaxy_flags, generate_galaxy_board);
  add_generator("globe", "Continents on a sphere", globe_flags, generate_globe_board);

  try {
    return line.run(std::move(arguments), out, log);
  } catch (const UsageError& error) {
    log << error.what() << '\n';
    return kBadUsage;
  } catch (const std::exception& error) {
    log << error.what() << '\n';
    return kFailed;
  }
}

}  // namespace redoubt
