#include "client/mapper/command_line.hpp"

#include <charconv>
#include <random>

#include "client/mapper/hex_commands.hpp"
#include "common/base/text.hpp"
#include "common/cli/command_line.hpp"
#include "common/hex/hex_starts.hpp"

namespace redoubt {
namespace {

constexpr auto kExamples = R"(  redoubt-map import drawing.svg --layer Provinces --out boards/isles
  redoubt-map check boards/isles
  redoubt-map render boards/isles --out preview.svg
  redoubt-map generate hex --size 40x30 --seed 7 --out boards/wilds
  redoubt-map edit boards/wilds

A BOARD is the file BOARD.toml, with BOARD.svg if it is drawn. Name it with either ending or none.)";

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

  template <class Number>
  static bool parse(std::string_view text, Number& value) {
    const auto [rest, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    return error == std::errc{} && rest == text.data() + text.size();
  }

  HexRecipe recipe() const try {
    HexRecipe recipe{.factions = static_cast<int>(factions),
                     .least_region = static_cast<int>(least_region),
                     .most_region = static_cast<int>(most_region),
                     .raggedness = static_cast<int>(raggedness),
                     .seed = std::random_device()()};
    const std::size_t cross = size.find_first_of("xX");
    if (cross == size.npos || !parse(size.substr(0, cross), recipe.columns) ||
        !parse(size.substr(cross + 1), recipe.rows)) {
      throw InputError("--size must be WxH, such as 40x30.");
    }
    if (seed && !parse(*seed, recipe.seed)) {
      throw InputError("--seed must be a whole number from 0 to 18446744073709551615.");
    }
    const NameList shapes({kFormKeys.begin(), kFormKeys.end()});
    const auto form = shapes.find(shape);
    if (!form) throw InputError(printable(shapes.unknown("shape", shape)));
    recipe.form = static_cast<HexRecipe::Form>(*form);
    check_recipe(recipe);
    return recipe;
  } catch (const InputError& error) {
    throw UsageError(error.what());
  }
};

void add_edit_command(Arguments program, MapRequest& request) {
  Arguments edit = program.subcommand("edit", "Make or change a hex board in a window",
                                      [&request]() -> int { edit_board(request); });
  edit.required("BOARD", request.board, "The board, which need not exist yet");
  edit.text("--game", request.game, "The game that a new board is for");
  edit.text("--landmarks", request.landmarks,
            "Keep a list in this file of what is on screen, for programs that drive the editor");
}

}  // namespace

int run_map_tool(std::vector<std::string> arguments, std::ostream& out, std::ostream& log) {
  CommandLine line("redoubt-map", "Makes Redoubt boards: from SVG drawings, or of hexes.",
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

  Arguments import = add_command("import", "Make a board from a drawing, or renew it",
                                 [&] { return import_drawing(request, out, log); });
  import.required("FILE", request.drawing, "The SVG drawing");
  import.required("--out", request.board, "The BOARD to write; its TOML is kept");
  import.texts("--layer", request.layers, "A layer that holds places; may be repeated");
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
  Arguments generate = line.arguments().subcommand("generate", "Make a board from a seed", {});
  Arguments hex = generate.subcommand("hex", "A map of hexes, in regions", [&] {
    return generate_hex_board(request, hex_flags.recipe(), out, log) ? kSucceeded : kFailed;
  });
  hex.required("--out", request.board, "The BOARD to write; an earlier one is set aside");
  hex_flags.add_to(hex);
  hex.text("--game", request.game, "The game that it is for, if several take hex boards");
  hex.flag("--json", request.json, "Print the result as one JSON object");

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
