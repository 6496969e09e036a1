#include "server/admin/administer.hpp"

#include <cstdlib>
#include <limits>

#include "common/cli/command_line.hpp"
#include "server/admin/commands.hpp"

namespace redoubt {

int administer(int argc, const char* const* argv) {
  CommandLine command_line("redoubt-admin",
                           "Inspects saved matches, beside a running server or without one.",
                           "  redoubt-admin list\n"
                           "  redoubt-admin --data-dir /var/lib/redoubt show 7KQ2M9XD\n"
                           "  redoubt-admin verify 7KQ2M9XD --json\n"
                           "  redoubt-admin selfplay --game GAME --matches 20 --seed 1");
  AdminOptions options;
  const char* folder = std::getenv("REDOUBT_DATA_DIR");
  if (folder != nullptr && *folder != '\0') options.data_dir = folder;
  Arguments program = command_line.arguments();
  program.text("--data-dir", options.data_dir, "The server's data folder, or REDOUBT_DATA_DIR");
  program.flag("--json", options.json, "Print one JSON object");

  program.subcommand("list", "List the matches, newest first",
                     [&] { return list_matches(options); });

  std::string code;
  program
      .subcommand("show", "Show a match's seats, board and history",
                  [&] { return show_match(options, code); })
      .required("code", code, "The match");
  program
      .subcommand("verify", "Check that no stored command, roll or state was altered",
                  [&] { return verify_stored_match(options, code); })
      .required("code", code, "The match");

  SelfplayOptions selfplay;
  Arguments bots = program.subcommand("selfplay", "Have bots play each other, with no server",
                                      [&] { return run_selfplay(options, selfplay); });
  bots.required("--game", selfplay.game, "The game");
  bots.text("--board", selfplay.board, "Another board than the default");
  bots.number("--matches", selfplay.matches, 1, 1'000'000, "How many");
  bots.number("--seed", selfplay.seed, 0, std::numeric_limits<std::int64_t>::max(),
              "The same seed gives the same matches");
  bots.text("--levels", selfplay.levels, "Two bot levels as A,B; they swap sides every match");

  return command_line.run(argc, argv);
}

}  // namespace redoubt
