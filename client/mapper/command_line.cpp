#include "client/mapper/command_line.hpp"

#include <CLI/CLI.hpp>
#include <fmt/core.h>

#include "client/mapper/commands.hpp"
#include "common/base/installation.hpp"

namespace redoubt {
namespace {

constexpr auto kExamples = R"(Examples:
  redoubt-map import drawing.svg --layer Provinces --out boards/isles
  redoubt-map check boards/isles
  redoubt-map render boards/isles --out preview.svg

A BOARD is the pair BOARD.toml and BOARD.svg. Name it with either ending or none.)";

CLI::App* add_command(CLI::App& app, const char* name, const char* about, MapRequest& request) {
  CLI::App* command = app.add_subcommand(name, about);
  command->add_flag("--json", request.json, "Print the result as one JSON object");
  return command;
}

std::string check_distance(const std::string& text) {
  double value = 0;
  const bool valid = CLI::detail::lexical_cast(text, value) && std::isfinite(value) && value >= 0;
  return valid ? "" : "it must be a number, 0 or more";
}

}  // namespace

int run_map_tool(std::vector<std::string> arguments, std::ostream& out, std::ostream& log) {
  CLI::App app("Makes Redoubt boards from SVG drawings.", "redoubt-map");
  app.set_version_flag("--version", fmt::format("redoubt-map {}", product_version()));
  app.footer(kExamples)->require_subcommand(0, 1);

  MapRequest request;
  auto* import = add_command(app, "import", "Make a board from a drawing, or renew it", request);
  import->add_option("FILE", request.drawing, "The SVG drawing")->required();
  import->add_option("--out", request.board, "The BOARD to write; its TOML is kept")->required();
  import->add_option("--layer", request.layers, "A layer that holds places; may be repeated")
      ->allow_extra_args(false);
  import->add_option("--game", request.game, "The game that the board is for");
  import
      ->add_option("--tolerance", request.tolerance,
                   "The widest gap at a border, in the drawing's units; measured if not given")
      ->check(check_distance);
  auto* check = add_command(app, "check", "List everything that is wrong with a board", request);
  check->add_option("BOARD", request.board, "The board")->required();
  auto* render = add_command(app, "render", "Draw a board with its links", request);
  render->add_option("BOARD", request.board, "The board")->required();
  render->add_option("--out", request.picture, "The SVG file to write")->required();

  try {
    std::ranges::reverse(arguments);
    app.parse(arguments);
    if (import->parsed()) return import_drawing(request, out, log) ? 0 : 1;
    if (check->parsed()) return check_board(request, out) ? 0 : 1;
    if (render->parsed()) return render_board(request, out, log) ? 0 : 1;
    log << app.help();
    return 2;
  } catch (const CLI::ParseError& error) {
    return app.exit(error, out, log) == 0 ? 0 : 2;
  } catch (const std::exception& error) {
    log << error.what() << '\n';
    return 1;
  }
}

}  // namespace redoubt
