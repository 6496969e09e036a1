#include "client/mapper/command_line.hpp"

#include "client/mapper/commands.hpp"
#include "common/cli/command_line.hpp"

namespace redoubt {
namespace {

constexpr auto kExamples = R"(  redoubt-map import drawing.svg --layer Provinces --out boards/isles
  redoubt-map check boards/isles
  redoubt-map render boards/isles --out preview.svg

A BOARD is the pair BOARD.toml and BOARD.svg. Name it with either ending or none.)";

}  // namespace

int run_map_tool(std::vector<std::string> arguments, std::ostream& out, std::ostream& log) {
  CommandLine line("redoubt-map", "Makes Redoubt boards from SVG drawings.", kExamples, [&] {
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
  Arguments render = add_command("render", "Draw a board with its links",
                                 [&] { return render_board(request, out, log); });
  render.required("BOARD", request.board, "The board");
  render.required("--out", request.picture, "The SVG file to write");

  try {
    return line.run(std::move(arguments), out, log);
  } catch (const std::exception& error) {
    log << error.what() << '\n';
    return kFailed;
  }
}

}  // namespace redoubt
