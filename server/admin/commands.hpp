// The jobs of redoubt-admin. Each prints its result and returns the exit code.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "server/rules/game_source.hpp"

namespace redoubt {

/// What every command is given.
struct AdminOptions {
  std::vector<GameEntry> games;
  std::string data_dir = "redoubt-data";
  bool json = false;
  bool csv = false;
};

/// As typed. What is not given selects everything.
struct MatchFilter {
  std::optional<std::string> game;
  std::optional<std::string> status;
  std::optional<std::string> player;
  std::optional<std::string> address;
  std::optional<std::string> older_than;
  std::optional<std::string> newer_than;
  std::int64_t limit = 0;

  bool is_given() const { return game || status || player || address || older_than || newer_than; }
};

struct ShowOptions {
  std::int64_t step = -1;  ///< The last.
  std::optional<std::string> seat;
  std::optional<std::string> table;
  std::optional<std::string> svg;
};

/// Whom to erase: the holder of a seat, or whoever has a name.
struct EraseOptions {
  std::optional<std::string> code;
  std::optional<std::string> seat;
  std::optional<std::string> name;
};

struct SelfplayOptions {
  std::string game;
  std::string board;
  std::int64_t matches = 10;
  std::int64_t seed = 1;
  std::string levels;
  std::vector<std::string> settings;
  std::int64_t threads = 0;  ///< One for each core.
  bool ladder = false;
  bool playthrough = false;
};

int list_matches(const AdminOptions& options, const MatchFilter& filter);
int show_match(const AdminOptions& options, const std::string& code, const ShowOptions& show);
int show_dice(const AdminOptions& options, const std::optional<std::string>& code,
              const std::optional<std::string>& purpose);
int verify_stored_match(const AdminOptions& options, const std::string& code);
int run_selfplay(const AdminOptions& options, const SelfplayOptions& selfplay);

int export_match(const AdminOptions& options, const std::string& code,
                 const std::optional<std::string>& file);
int import_match(const AdminOptions& options, const std::string& file);
int back_up_database(const AdminOptions& options, const std::string& file);
int restore_database(const AdminOptions& options, const std::string& file);
int prune_matches(const AdminOptions& options, const MatchFilter& filter, bool dry_run);

int kick_player(const AdminOptions& options, const std::string& code, const std::string& seat);
int reissue_token(const AdminOptions& options, const std::string& code, const std::string& seat,
                  const std::optional<std::string>& server);
int lift_kicks(const AdminOptions& options, const std::string& code);
int set_muted(const AdminOptions& options, const std::string& code, const std::string& seat,
              bool is_muted);
int remove_line(const AdminOptions& options, const std::string& code, const std::string& line);
int announce(const AdminOptions& options, const std::string& text);
int end_matches(const AdminOptions& options, const std::optional<std::string>& code,
                const MatchFilter& filter, bool dry_run);
int show_admin_log(const AdminOptions& options, const std::optional<std::string>& code);

int rewind_stored_match(const AdminOptions& options, const std::string& code,
                        const std::string& step, bool dry_run);
int revive_stored_match(const AdminOptions& options, const std::string& code, bool dry_run);
int erase_person(const AdminOptions& options, const EraseOptions& whom, bool dry_run);

int ban_address(const AdminOptions& options, const std::string& address,
                const std::optional<std::string>& reason, const std::optional<std::string>& period);
int unban_address(const AdminOptions& options, const std::string& address);
int list_bans(const AdminOptions& options);
int list_connections(const AdminOptions& options);

int list_usage(const AdminOptions& options);
int show_status(const AdminOptions& options);
int set_drained(const AdminOptions& options, bool is_drained);
int reload_server(const AdminOptions& options);

}  // namespace redoubt
