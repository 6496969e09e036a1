#include "server/store/store_reader.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "server/match/step_json.hpp"
#include "server/match/turn_alerts.hpp"
#include "server/store/data_folder.hpp"
#include "server/store/schema.hpp"
#include "server/store/statements.hpp"

namespace redoubt {
namespace {

/// From a row of `steps.*`.
StepRecord step_in(const Query& row) {
  return {.number = row.number<std::uint32_t>("step"),
          .at = row.number("at"),
          .input = input_named(row.text("input")),
          .seat = row.is_null("seat") ? kNobody : row.number<Seat>("seat"),
          .decision = row.number<std::uint32_t>("decision"),
          .submission_id = row.text("submission_id"),
          .commands = row.text("commands"),
          .outcomes = row.text("outcomes"),
          .rolls = row.text("rolls"),
          .events = row.text("events"),
          .changes = row.text("changes"),
          .checkpoint = row.number<bool>("checkpoint"),
          .round = row.number<std::uint32_t>("round"),
          .waiting = row.number<std::uint32_t>("waiting"),
          .rules_version = row.number<std::uint32_t>("rules_version"),
          .state_version = row.number<std::uint32_t>("state_version"),
          .chain = row.digest("chain"),
          .turn_began = row.number("turn_began")};
}

void read_seats(Statements& sql, std::int64_t match_id, Header& header) {
  Query seat = sql.query("SELECT * FROM seats WHERE match_id = ? ORDER BY seat", match_id);
  const auto digest_if_any = [&](const char* column) {
    return seat.is_null(column) ? std::nullopt : std::optional(seat.digest(column));
  };
  while (seat.next()) {
    header.seats.push_back({.player = seat.text("player"),
                            .bot = seat.text("bot"),
                            .token_hash = digest_if_any("token_hash"),
                            .nonce = digest_if_any("nonce"),
                            .resigned = seat.number<bool>("resigned"),
                            .reopened = seat.number<bool>("reopened"),
                            .address = seat.text("address"),
                            .muted = seat.number<bool>("muted"),
                            .ignored = seat.number<std::uint32_t>("ignored"),
                            .alerts = {seat.text("mention")}});
  }
  Query key = sql.query(
      "SELECT seat, key_hash FROM seat_keys WHERE match_id = ? ORDER BY seat, position", match_id);
  while (key.next()) {
    const auto holder = key.number<Seat>("seat");
    if (!header.seats.has(holder)) throw DamagedSave("A player key holds a seat that is missing.");
    header.seats[holder].key_hashes.push_back(key.digest("key_hash"));
  }
}

void read_subscriptions(Statements& sql, std::int64_t match_id, Header& header) {
  Query row = sql.query(
      "SELECT * FROM push_subscriptions WHERE match_id = ? ORDER BY seat, position", match_id);
  while (row.next()) {
    const auto seat = row.number<Seat>("seat");
    if (!header.seats.has(seat)) throw DamagedSave("A subscription is of a seat that is missing.");
    header.seats[seat].alerts.pushes.push_back(
        {row.text("endpoint"), row.text("p256dh"), row.text("auth")});
  }
}

void read_kicks_and_rewinds(Statements& sql, std::int64_t match_id, Header& header) {
  Query kick = sql.query("SELECT hash FROM kicks WHERE match_id = ? ORDER BY hash", match_id);
  while (kick.next()) header.kicked.push_back(kick.digest("hash"));
  Query rewind = sql.query("SELECT * FROM rewinds WHERE match_id = ? ORDER BY position", match_id);
  while (rewind.next()) {
    header.rewinds.push_back({rewind.number<std::uint32_t>("step"),
                              rewind.number<std::uint32_t>("to_step"), rewind.digest("seed")});
  }
}

Settings settings_in(const std::string& text) {
  try {
    return nlohmann::json::parse(text).get<Settings>();
  } catch (const nlohmann::json::exception&) {
    throw DamagedSave("The match's stored settings cannot be read.");
  }
}

}  // namespace

StoreReader::StoreReader(const std::filesystem::path& folder)
    : sql_(std::make_unique<Statements>(open_for_reading(database_in(folder)))) {}

StoreReader::~StoreReader() = default;

std::optional<Header> StoreReader::header(const std::string& code) {
  Query match = sql_->query(
      "SELECT m.id AS id, e.hash AS edition, settings, seed, creator, created_at, status, winner, "
      "note, listed, clock_s, clock_seats_bot, absence_s, rematch, clock_from, creator_address, "
      "announced, late_rounds, warned_at, rematch_swaps "
      "FROM matches m JOIN editions e ON e.id = m.edition_id WHERE code = ?",
      code);
  if (!match.next()) return std::nullopt;
  Header header{code,
                match.digest("edition"),
                settings_in(match.text("settings")),
                match.digest("seed"),
                match.digest("creator"),
                match.number("created_at"),
                phase_named(match.text("status")),
                match.text("winner"),
                match.text("note")};

  header.arrangement = {
      match.number<bool>("listed"),          match.number<std::uint32_t>("clock_s"),
      match.number<bool>("clock_seats_bot"), match.number<std::uint32_t>("absence_s"),
      match.number<bool>("announced"),       match.number<std::uint32_t>("late_rounds")};
  header.warned_at = match.number("warned_at");
  header.rematch_swaps = match.number<bool>("rematch_swaps");
  header.rematch = match.text("rematch");
  header.clock_from = match.number("clock_from");
  header.creator_address = match.text("creator_address");
  read_seats(*sql_, match.number("id"), header);
  read_subscriptions(*sql_, match.number("id"), header);
  read_kicks_and_rewinds(*sql_, match.number("id"), header);
  return header;
}

std::optional<MatchStanding> StoreReader::standing(const std::string& code) {
  Query row = sql_->query(
      "SELECT game, board_name, round, waiting, coalesce(at, created_at) AS updated_at "
      "FROM matches m JOIN editions e ON e.id = m.edition_id LEFT JOIN steps s "
      "ON s.match_id = m.id AND s.step = (SELECT max(step) FROM steps WHERE match_id = m.id) "
      "WHERE code = ?",
      code);
  if (!row.next()) return std::nullopt;
  return MatchStanding{row.text("game"), row.text("board_name"), row.number<std::uint32_t>("round"),
                       row.number<std::uint32_t>("waiting"), row.number("updated_at")};
}

std::shared_ptr<const Edition> StoreReader::edition(const Digest& hash) {
  Query row = sql_->query("SELECT game, data, board FROM editions WHERE hash = ?", hash);
  if (!row.next()) throw DamagedSave("The match's game data and board are missing.");
  auto edition =
      std::make_shared<const Edition>(row.text("game"), row.text("data"), row.text("board"));
  if (edition->hash != hash) throw DamagedSave("The match's game data or board was altered.");
  return edition;
}

StepReader StoreReader::steps(const std::string& code) {
  return [this, code](std::uint32_t from, const StepVisitor& visit) {
    Query row = sql_->query(
        "SELECT s.* FROM matches m JOIN steps s ON s.match_id = m.id WHERE code = ? "
        "AND s.step >= coalesce((SELECT step FROM steps WHERE match_id = m.id AND step <= ? "
        "AND checkpoint ORDER BY step DESC LIMIT 1), 0) ORDER BY s.step",
        code, from);
    while (row.next() && visit(step_in(row))) {
    }
  };
}

std::optional<std::string> StoreReader::code_created_by(const Digest& creator) {
  Query row = sql_->query("SELECT code FROM matches WHERE creator = ?", creator);
  return row.next() ? std::optional(row.text("code")) : std::nullopt;
}

std::optional<StepRecord> StoreReader::find_submission(const std::string& code, Seat seat,
                                                       std::uint32_t decision,
                                                       const std::string& id) {
  // A seat's decisions only rise, so the search ends at the first that is older.
  Query row = sql_->query(
      "SELECT s.* FROM matches m JOIN steps s ON s.match_id = m.id WHERE code = ?1 AND seat = ?2 "
      "AND decision > 0 AND (decision < ?3 OR (decision = ?3 AND submission_id = ?4)) ORDER BY "
      "step DESC LIMIT 1",
      code, index_of(seat), decision, id);
  if (!row.next() || row.number("decision") != decision) return std::nullopt;
  return step_in(row);
}

std::vector<std::string> StoreReader::waiting_on_server() {
  Query row = sql_->query(
      "SELECT code FROM matches m WHERE CASE status "
      "WHEN 'running' THEN EXISTS (SELECT 1 FROM seats t WHERE match_id = m.id AND bot IS NOT NULL "
      "AND (SELECT waiting >> t.seat & 1 FROM steps WHERE match_id = m.id "
      "ORDER BY step DESC LIMIT 1)) "
      "WHEN 'lobby' THEN NOT EXISTS (SELECT 1 FROM seats WHERE match_id = m.id AND bot IS NULL "
      "AND token_hash IS NULL) END");
  return row.all("code");
}

std::vector<std::pair<std::int64_t, std::string>> StoreReader::deadlines(std::int64_t lobby_s) {
  std::vector<std::pair<std::int64_t, std::string>> found;
  for (Query row = sql_->query("SELECT clock_from, code FROM matches WHERE status = 'lobby'");
       row.next();)
    found.emplace_back(row.number("clock_from") + lobby_s * 1000, row.text("code"));
  Query row = sql_->query(
      "SELECT max(clock_from, (SELECT turn_began FROM steps WHERE match_id = m.id "
      "ORDER BY step DESC LIMIT 1)) AS began, clock_s, warned_at, code FROM matches m "
      "WHERE status = 'running' AND clock_s > 0");
  while (row.next()) {
    const std::int64_t began = row.number("began");
    const std::int64_t clock_s = row.number("clock_s");
    found.emplace_back(
        warning_time(began, clock_s, row.number("warned_at")).value_or(began + clock_s * 1000),
        row.text("code"));
  }
  return found;
}

Digest StoreReader::push_key() {
  Query row = sql_->query("SELECT secret FROM push_key");
  if (!row.next()) throw DamagedSave("The key for push messages is missing.");
  return row.digest("secret");
}

std::vector<std::string> StoreReader::public_matches(std::size_t most) {
  Query row = sql_->query(
      "SELECT code FROM (SELECT code, status, id FROM matches WHERE listed AND status IN ('lobby', "
      "'running') "
      "ORDER BY row_number() OVER (PARTITION BY creator_address ORDER BY status, id DESC), status, "
      "id DESC LIMIT ?) "
      "ORDER BY status, id DESC",
      static_cast<std::int64_t>(most));
  return row.all("code");
}

std::vector<std::string> StoreReader::matches_of_key(const Digest& key_hash) {
  Query row = sql_->query(
      "SELECT code FROM matches WHERE id IN (SELECT match_id FROM seat_keys WHERE key_hash = ?) "
      "ORDER BY created_at DESC, id DESC",
      key_hash);
  return row.all("code");
}

std::vector<ChatRecord> StoreReader::chat(const std::string& code, Seat viewer, std::int64_t most) {
  Query row = sql_->query(
      "SELECT c.id AS id, at, seat, name, text, audience FROM matches m JOIN chat c ON c.match_id "
      "= m.id "
      "WHERE code = ? AND audience & ? ORDER BY c.id DESC LIMIT ?",
      code, viewer == kReferee ? Audience::everyone().bits() : Audience::only(viewer).bits(), most);
  std::vector<ChatRecord> lines;
  while (row.next()) {
    lines.push_back({row.number("at"), row.is_null("seat") ? kNobody : row.number<Seat>("seat"),
                     row.text("name"), row.text("text"),
                     Audience(row.number<std::uint16_t>("audience")), row.number("id")});
  }
  std::ranges::reverse(lines);
  return lines;
}

std::vector<BanRecord> StoreReader::bans() {
  Query row = sql_->query("SELECT * FROM bans ORDER BY at, address");
  std::vector<BanRecord> bans;
  while (row.next()) {
    bans.push_back({row.text("address"), row.number("at"), row.text("reason"),
                    row.is_null("until") ? std::nullopt : std::optional(row.number("until"))});
  }
  return bans;
}

std::size_t StoreReader::bytes_used() {
  Query row = sql_->query(
      "SELECT (page_count - freelist_count) * page_size AS bytes FROM pragma_page_count, "
      "pragma_freelist_count, pragma_page_size");
  return row.next() ? row.number<std::size_t>("bytes") : 0;
}

std::int64_t StoreReader::uptime() {
  Query row = sql_->query("SELECT uptime FROM counters");
  return row.next() ? row.number("uptime") : 0;
}

std::optional<Commands> StoreReader::kept_draft(const std::string& code, Seat seat,
                                                std::uint32_t decision) {
  Query row = sql_->query(
      "SELECT commands FROM matches m JOIN drafts d ON d.match_id = m.id "
      "WHERE code = ? AND seat = ? AND decision = ?",
      code, index_of(seat), decision);
  return row.next() ? std::optional(read_commands(row.text("commands"))) : std::nullopt;
}

std::vector<std::string> StoreReader::lacking_results() {
  Query row = sql_->query(
      "SELECT code FROM matches m WHERE status = 'finished' "
      "AND NOT EXISTS (SELECT 1 FROM results WHERE match_id = m.id) ORDER BY id DESC");
  return row.all("code");
}

}  // namespace redoubt
