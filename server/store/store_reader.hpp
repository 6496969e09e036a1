// A read-only connection to the database, safe beside a running server. Use it from one thread at
// a time. It throws DamagedSave for rows that make no sense.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "server/match/records.hpp"
#include "server/store/server_records.hpp"

namespace redoubt {

class Statements;

/// How a match stands, as far as that can be told without loading it.
struct MatchStanding {
  std::string game;
  std::string board_name;
  std::uint32_t round = 0;
  std::uint32_t waiting = 0;    ///< A bit for each seat whose list is awaited.
  std::int64_t updated_at = 0;  ///< Unix milliseconds.
};

class StoreReader {
 public:
  /// Throws InputError if the folder has no database that this version can read.
  explicit StoreReader(const std::filesystem::path& folder);
  ~StoreReader();

  std::optional<Header> header(const std::string& code);
  std::optional<MatchStanding> standing(const std::string& code);
  std::shared_ptr<const Edition> edition(const Digest& hash);
  StepReader steps(const std::string& code);

  std::optional<std::string> code_created_by(const Digest& creator);

  std::optional<StepRecord> find_submission(const std::string& code, Seat seat,
                                            std::uint32_t decision, const std::string& id);

  std::optional<Commands> kept_draft(const std::string& code, Seat seat, std::uint32_t decision);
  /// Finished matches whose results have yet to be stored.
  std::vector<std::string> lacking_results();
  /// The matches that will not move until the server acts: a bot's turn, or a full lobby.
  std::vector<std::string> waiting_on_server();

  /// The uptime at which each lobby may expire, or each clock warn or run out.
  std::vector<std::pair<std::int64_t, std::string>> deadlines(std::int64_t lobby_s);

  /// Lobbies first, then the newest. If there are too many, the creators' addresses take turns.
  std::vector<std::string> public_matches(std::size_t most);

  /// Those in which the key holds a seat, newest first.
  std::vector<std::string> matches_of_key(const Digest& key_hash);

  /// The latest that the viewer may read, oldest first. A negative `most` gives all.
  std::vector<ChatRecord> chat(const std::string& code, Seat viewer, std::int64_t most);

  /// Oldest first.
  std::vector<BanRecord> bans();

  Digest push_key();

  /// The size of the database, without its free pages.
  std::size_t bytes_used();
  /// As of the last heartbeat.
  std::int64_t uptime();

 protected:
  Statements& sql() { return *sql_; }

 private:
  std::unique_ptr<Statements> sql_;
};

}  // namespace redoubt
