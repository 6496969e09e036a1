// A StoreReader with the further queries that the admin tool's reports need.
#pragma once

#include "server/store/store_reader.hpp"

namespace redoubt {

/// What is not given selects everything. Times are in ISO 8601, as the views write them.
struct MatchQuery {
  std::optional<std::string> game;
  std::optional<std::string> updated_by;
  std::optional<std::string> updated_after;
  std::optional<std::string> status;
  bool only_if_over = false;
};

/// A row of v_matches, with its seats. A text that is null there is empty here.
struct MatchSummary {
  struct Holder {
    std::string player;
    std::string bot;
  };

  std::string code;
  std::string game;
  std::string status;
  std::int64_t round = 0;
  std::string winner;
  std::string created_at;
  std::string updated_at;
  std::vector<Holder> seats;
  std::vector<std::string> addresses;  ///< Of its creator and its seats, where they are known.
};

/// How often one face of one size of die came up for one purpose.
struct RollCount {
  std::string purpose;
  std::int64_t sides = 0;
  std::int64_t face = 0;
  std::int64_t count = 0;
};

struct UnfinishedCounts {
  std::int64_t running = 0;
  std::int64_t lobbies = 0;
};

/// A name that appears in a match, and how many lines of its chat are under that name.
struct NameInMatch {
  std::string code;
  std::string name;
  std::int64_t lines = 0;
};

class ReportReader : public StoreReader {
 public:
  using StoreReader::StoreReader;

  /// From here on every read sees the database at one moment, though the server may be writing.
  void begin_snapshot();

  /// Newest first, for as long as `visit` returns true.
  void visit_matches(const MatchQuery& query,
                     const std::function<bool(const MatchSummary&)>& visit);

  /// Oldest first.
  std::vector<std::string> match_codes();

  /// -1 for a match that has none.
  std::int64_t last_step(const std::string& code);

  std::vector<RollCount> roll_counts(const std::string& code);
  UnfinishedCounts unfinished_counts();
  /// Wherever just this name holds a seat, has spoken, or is in a notice.
  std::vector<NameInMatch> uses_of_name(const std::string& name);
  /// The seat's holder, there and in every match where one of the seat's player keys has a seat.
  std::vector<NameInMatch> uses_of_seat(const std::string& code, Seat seat);
  /// Oldest first. Without a code, of every match and of the server.
  std::vector<AdminLogEntry> admin_log(const std::optional<std::string>& code);
};

}  // namespace redoubt
