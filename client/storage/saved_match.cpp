#include "client/storage/saved_match.hpp"

#include <algorithm>
#include <ctime>

#include <fmt/core.h>

#include "common/base/files.hpp"
#include "common/base/toml_table.hpp"
#include "common/protocol/frame_codec.hpp"
#include "common/view/wire.hpp"

namespace redoubt {
namespace {

constexpr std::int64_t kSavedMatchVersion = 2;
constexpr std::int64_t kLatestTime = 253'402'300'799;

// Requests are kept in the protocol's own JSON, so that this file follows it as it grows.
std::string frame_line(std::string_view key, const pb::ClientFrame& frame) {
  return fmt::format("{} = {}\n", key, toml_string(encode_frame(frame, true)));
}

pb::ClientFrame frame_in(const TomlTable& table, std::string_view key) {
  pb::ClientFrame frame;
  if (const auto fault = decode_frame(table.text(key), true, frame)) table.fail(key, *fault);
  return frame;
}

std::string seat_text(const SavedSeat& seat) {
  const Credentials& own = seat.credentials;
  std::string text = fmt::format(
      "\n[[seats]]\nseat = {}\nname = {}\ntoken = {}\nnonce = {}\nseed_hash = {}\nheld = {}\n",
      index_of(own.seat.value()), toml_string(own.name), toml_string(own.token),
      toml_string(own.nonce), toml_string(own.seed_hash), seat.is_held);
  if (!own.player_key.empty()) text += fmt::format("key = {}\n", toml_string(own.player_key));
  if (seat.chat_read != 0) text += fmt::format("chat_read = {}\n", seat.chat_read);
  const auto add_draft = [&](const char* key, std::uint32_t decision, const Commands& commands) {
    pb::ClientFrame frame;
    frame.mutable_preview()->set_decision(decision);
    to_wire(commands, *frame.mutable_preview()->mutable_draft());
    text += frame_line(key, frame);
  };
  if (seat.draft.decision != 0) add_draft("draft", seat.draft.decision, seat.draft.commands);
  // Here `decision` is the kind of decision.
  if (!seat.ahead.commands.empty()) add_draft("ahead", seat.ahead.kind, seat.ahead.commands);
  return text;
}

SavedSeat parse_seat(const TomlTable& table) {
  table.allow_only({"seat", "name", "token", "nonce", "seed_hash", "held", "key", "chat_read",
                    "draft", "ahead"});
  SavedSeat seat{{table.text("token"), table.text("nonce"), table.text("name"),
                  static_cast<Seat>(table.integer("seat", 0, kMaxSeats - 1)),
                  table.text("seed_hash"), table.text_or("key", "")},
                 table.flag_or("held", false)};
  if (!from_hex(seat.credentials.token)) table.fail("token", "A token is 64 hexadecimal digits.");
  if (table.has("chat_read")) seat.chat_read = table.integer("chat_read", INT64_MIN, INT64_MAX);
  if (table.has("draft")) {
    const pb::ClientFrame frame = frame_in(table, "draft");
    seat.draft = {frame.preview().decision(), from_wire(frame.preview().draft())};
  }
  if (table.has("ahead")) {
    const pb::ClientFrame frame = frame_in(table, "ahead");
    seat.ahead = {frame.preview().decision(), from_wire(frame.preview().draft())};
  }
  return seat;
}

ServerChoice parse_host(const TomlTable& table) {
  const std::string server = table.text("server");
  if (server == "local") return std::nullopt;
  try {
    return ServerUrl::parse(server);
  } catch (const InputError& error) {
    table.fail("server", error.what());
  }
}

}  // namespace

SavedMatch SavedMatch::fresh(const ServerChoice& host, std::string code) {
  return {.id = to_hex(random_digest()).substr(0, 16),
          .host = host ? ServerChoice(host->with_match("")) : std::nullopt,
          .code = std::move(code),
          .begun = std::time(nullptr)};
}

SavedSeat* SavedMatch::seat_with(const std::string& token) {
  const auto found = std::ranges::find_if(
      seats, [&](const SavedSeat& seat) { return seat.credentials.token == token; });
  return found == seats.end() ? nullptr : &*found;
}

std::string saved_match_text(const SavedMatch& match) {
  std::string text = fmt::format(
      "# Whoever has this file can play its seats.\n"
      "version = {}\nserver = {}\ncode = {}\ntitle = {}\nbegun = {}\n",
      kSavedMatchVersion, toml_string(match.host ? match.host->text() : "local"),
      toml_string(match.code), toml_string(match.title), match.begun);
  if (match.create) {
    pb::ClientFrame frame;
    *frame.mutable_create() = *match.create;
    text += frame_line("create", frame);
  }
  for (const SavedSeat& seat : match.seats) text += seat_text(seat);
  return text;
}

SavedMatch parse_saved_match(std::string_view text, const std::string& source) {
  const auto table = TomlTable::parse(text, source);
  if (table.integer("version", 1, INT32_MAX) > kSavedMatchVersion) {
    table.fail("version", "A newer Redoubt saved this match. Upgrade to continue it.");
  }
  table.allow_only({"version", "server", "code", "title", "begun", "create", "seats"});
  SavedMatch match{.host = parse_host(table),
                   .code = table.text("code"),
                   .title = table.text("title"),
                   .begun = table.integer("begun", 0, kLatestTime)};
  if (table.has("create")) match.create = frame_in(table, "create").create();
  if (match.code.empty() && !match.create) table.fail("code", "The match has no code.");
  for (const TomlTable& seat : table.tables("seats")) match.seats.push_back(parse_seat(seat));
  return match;
}

}  // namespace redoubt
