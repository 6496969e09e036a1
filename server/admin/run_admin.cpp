#include "server/admin/run_admin.hpp"

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <limits>

#include "common/cli/command_line.hpp"
#include "common/system/staged_file.hpp"
#include "server/admin/commands.hpp"

namespace redoubt {
namespace {

constexpr std::int64_t kAnyCount = std::numeric_limits<std::int64_t>::max();

/// The subcommands, and all that their arguments fill in.
class AdminCommands {
 public:
  AdminCommands(Arguments program, std::vector<GameEntry> games)
      : program_(program), options_{std::move(games)} {
    const char* folder = std::getenv("REDOUBT_DATA_DIR");
    if (folder != nullptr && *folder != '\0') options_.data_dir = folder;
    program_.text("--data-dir", options_.data_dir, "The server's data folder, or REDOUBT_DATA_DIR");
    program_.flag("--json", options_.json, "Print one JSON object");
    program_.flag("--csv", options_.csv, "Print rows as CSV");
    add_reports();
    add_files();
    add_seats();
    add_moderation();
    add_repairs();
    add_draining();
    add_selfplay();
  }

 private:
  Arguments with_rows(const std::string& name, const std::string& about, std::function<int()> job) {
    return program_.subcommand(name, about, [this, job = std::move(job)] {
      if (options_.json && options_.csv) throw UsageError("Choose --json or --csv, not both.");
      const int exit_code = job();
      // An export to a full disk must not pass for a whole one.
      if (std::fflush(stdout) != 0)
        throw unwritable("the output", {errno, std::generic_category()});
      return exit_code;
    });
  }

  Arguments command(const std::string& name, const std::string& about, std::function<int()> job) {
    return with_rows(name, about, [this, name, job = std::move(job)] {
      if (options_.csv) throw UsageError(name + " has no rows for --csv. Use --json.");
      return job();
    });
  }

  Arguments of_match(Arguments arguments) {
    arguments.required("code", code_, "The match");
    return arguments;
  }

  Arguments of_seat(Arguments arguments) {
    of_match(arguments).required("seat", seat_, "Its number or side");
    return arguments;
  }

  Arguments filtered(Arguments arguments) {
    arguments.text("--game", filter_.game, "GAME", "Only of this game");
    arguments.text("--status", filter_.status, "STATUS",
                   "lobby, running, finished, expired or set_aside");
    arguments.text("--player", filter_.player, "TEXT", "Only where a player's name has this in it");
    arguments.text("--address", filter_.address, "RANGE",
                   "Only if its creator or a seat came from this address or CIDR range");
    arguments.text("--older-than", filter_.older_than, "AGE",
                   "Only if the last step is this old, such as 90m, 12h, 30d or 2w");
    return arguments;
  }

  void add_reports() {
    Arguments list = filtered(with_rows("list", "List the matches, newest first",
                                        [this] { return list_matches(options_, filter_); }));
    list.text("--newer-than", filter_.newer_than, "AGE", "Only if the last step is newer");
    list.number("--limit", filter_.limit, 1, kAnyCount, "At most this many");

    Arguments show = of_match(with_rows("show", "Show a match's seats, board, history and chat",
                                        [this] { return show_match(options_, code_, show_); }));
    show.number("--step", show_.step, 0, kAnyCount, "As of this step, and not the last");
    show.text("--seat", show_.seat, "SEAT", "As seen by this seat (number or side), or spectator");
    show.text("--table", show_.table, "NAME", "Only seats, places, trays, facts, history or chat");
    show.text("--svg", show_.svg, "FILE", "Draw the board");

    Arguments dice = with_rows("dice", "Count the faces rolled, and test them for fairness",
                               [this] { return show_dice(options_, any_code_, purpose_); });
    dice.text("code", any_code_, "TEXT", "The match; else all of them");
    dice.text("--purpose", purpose_, "PURPOSE", "Only what was rolled for this");

    of_match(command("verify", "Check that no stored command, roll or state was altered",
                     [this] { return verify_stored_match(options_, code_); }));
  }

  void add_files() {
    of_match(command("export", "Write a match as one file", [this] {
      return export_match(options_, code_, out_);
    })).text("--out", out_, "FILE", "Write it here, and not to stdout");
    command("import", "Check an exported match, and add it", [this] {
      return import_match(options_, file_);
    }).required("file", file_, "The exported match");
    command("backup", "Copy the database, even while the server runs", [this] {
      return back_up_database(options_, file_);
    }).required("file", file_, "Where the copy goes");
    command("restore", "Put a backup in place, with the server stopped", [this] {
      return restore_database(options_, file_);
    }).required("file", file_, "The backup");
    filtered(with_rows("prune", "Delete old finished, expired and set-aside matches", [this] {
      return prune_matches(options_, filter_, dry_run_);
    })).flag("--dry-run", dry_run_, "List them, and delete nothing");
  }

  void add_seats() {
    of_seat(command("kick", "Take a seat from its holder, and open it to someone new",
                    [this] { return kick_player(options_, code_, seat_); }));
    of_seat(command("reissue", "Give a seat a new token in place of a lost one", [this] {
      return reissue_token(options_, code_, seat_, server_);
    })).text("--server", server_, "URL", "The address that players use, for the link");
    of_match(command("unkick", "Let those who were kicked from a match take a seat again",
                     [this] { return lift_kicks(options_, code_); }));
    of_seat(command("mute", "Stop a seat's holder from chatting",
                    [this] { return set_muted(options_, code_, seat_, true); }));
    of_seat(command("unmute", "Let them chat again",
                    [this] { return set_muted(options_, code_, seat_, false); }));
  }

  void add_repairs() {
    Arguments rewind =
        of_match(command("rewind", "Take a match back to an earlier step, with new dice", [this] {
          return rewind_stored_match(options_, code_, number_, dry_run_);
        }));
    rewind.required("step", number_, "The last step to keep");
    Arguments revive = of_match(command("revive", "Let a match that was set aside go on", [this] {
      return revive_stored_match(options_, code_, dry_run_);
    }));
    Arguments erase = with_rows("erase", "Erase one person's name and chat from every match",
                                [this] { return erase_person(options_, erase_, dry_run_); });
    erase.text("code", erase_.code, "TEXT", "A match in which they hold a seat");
    erase.text("seat", erase_.seat, "TEXT", "Its number or side");
    erase.text("--name", erase_.name, "NAME", "Instead, everyone who has just this name");
    for (Arguments repair : {rewind, revive, erase})
      repair.flag("--dry-run", dry_run_, "Say what it would do, and change nothing");
  }

  void add_moderation() {
    of_match(command("remove-line", "Delete a line of chat", [this] {
      return remove_line(options_, code_, number_);
    })).required("line", number_, "Its number in 'show CODE --table chat'");
    command("announce", "Tell everyone something", [this] {
      return announce(options_, text_);
    }).required("text", text_, "One line");
    Arguments end =
        filtered(with_rows("end", "End a match, or all that a filter selects, with no winner",
                           [this] { return end_matches(options_, any_code_, filter_, dry_run_); }));
    end.text("code", any_code_, "TEXT", "The match");
    end.flag("--dry-run", dry_run_, "List them, and end nothing");
    with_rows("log", "List what admins have done", [this] {
      return show_admin_log(options_, any_code_);
    }).text("code", any_code_, "TEXT", "Only to this match");
    with_rows("connections", "List who is connected, and from where",
              [this] { return list_connections(options_); });
    with_rows("usage", "List the addresses that cost the running server most",
              [this] { return list_usage(options_); });
    Arguments ban = command("ban", "Drop and refuse the connections of an address",
                            [this] { return ban_address(options_, address_, reason_, period_); });
    ban.required("address", address_, "An IP address or a CIDR range");
    ban.text("--reason", reason_, "TEXT", "Shown to whoever is refused");
    ban.text("--for", period_, "PERIOD", "Lift it after this long, such as 12h or 2w");
    command("unban", "Lift a ban", [this] {
      return unban_address(options_, address_);
    }).required("address", address_, "As 'bans' lists it");
    with_rows("bans", "List the banned addresses", [this] { return list_bans(options_); });
  }

  void add_draining() {
    command("drain", "Take no new matches, and let the present ones play on",
            [this] { return set_drained(options_, true); });
    command("reload", "Have the server read its TLS certificate, and try the webhook, again",
            [this] { return reload_server(options_); });
    command("undrain", "Take new matches again", [this] { return set_drained(options_, false); });
    command("status", "Say whether the server is drained, and how many matches it has left",
            [this] { return show_status(options_); });
  }

  void add_selfplay() {
    Arguments bots = command("selfplay", "Have bots play each other, with no server",
                             [this] { return run_selfplay(options_, selfplay_); });
    bots.required("--game", selfplay_.game, "The game");
    bots.text("--board", selfplay_.board, "A shipped board's key, or a board's .toml file");
    bots.number("--matches", selfplay_.matches, 1, 1'000'000, "How many");
    bots.number("--seed", selfplay_.seed, 0, kAnyCount, "The same seed gives the same matches");
    bots.text("--levels", selfplay_.levels,
              "A level for every seat, or two as A,B that swap sides every match");
    bots.texts("--set", selfplay_.settings, "One of the game's settings, as KEY=NUMBER");
    bots.flag("--ladder", selfplay_.ladder, "Play each level against the one below it");
    bots.flag("--playthrough", selfplay_.playthrough, "Tell the first match, event by event");
    bots.number("--threads", selfplay_.threads, 0, 1024, "Matches at once; 0 is one for each core");
  }

  Arguments program_;
  AdminOptions options_;
  MatchFilter filter_;
  ShowOptions show_;
  SelfplayOptions selfplay_;
  EraseOptions erase_;
  std::string code_, seat_, file_, address_, number_, text_;
  std::optional<std::string> any_code_, purpose_, out_, server_, reason_, period_;
  bool dry_run_ = false;
};

int run_command_line(int argc, char** argv, std::vector<GameEntry> games) {
  CommandLine command_line("redoubt-admin",
                           "Inspects and manages matches, beside a running server or without one.",
                           "  redoubt-admin list --status running --player zoe\n"
                           "  redoubt-admin --data-dir /var/lib/redoubt show 7KQ2M9XD\n"
                           "  redoubt-admin show 7KQ2M9XD --step 12 --seat 1 --svg board.svg\n"
                           "  redoubt-admin verify 7KQ2M9XD --json\n"
                           "  redoubt-admin ban 203.0.113.7 --for 2w --reason Spam\n"
                           "  redoubt-admin end --address 203.0.113.7 --dry-run\n"
                           "  redoubt-admin rewind 7KQ2M9XD 12 --dry-run\n"
                           "  redoubt-admin backup tonight.db\n"
                           "  redoubt-admin prune --older-than 90d --dry-run\n"
                           "  redoubt-admin selfplay --game GAME --matches 20 --seed 1");
  AdminCommands commands(command_line.arguments(), std::move(games));
  return command_line.run(argc, argv);
}

}  // namespace

int run_admin(int argc, char** argv, std::vector<GameEntry> games) {
  return exit_code_of([&] { return run_command_line(argc, argv, std::move(games)); });
}

}  // namespace redoubt
