#include <limits>

#include <fmt/core.h>
#include <sodium.h>

#include "common/base/files.hpp"
#include "common/base/text.hpp"
#include "common/protocol/nodes.hpp"
#include "server/transfer/fields.hpp"
#include "server/transfer/match_file.hpp"

namespace redoubt {
namespace {

constexpr std::size_t kLongestKey = 64;
constexpr std::size_t kLongestPlayer = 128;
constexpr std::size_t kLongestSentence = 4096;
constexpr std::size_t kLongestGameData = std::size_t{1} << 20;
constexpr std::size_t kMostRecords = 1'000'000;

/// The end of the year 9999, past which SQLite has no dates.
constexpr std::int64_t kLatestTime = 253'402'300'799'999;

template <class Named>
auto one_of(Fields& fields, const std::string& key, Named named) {
  const std::string& name = fields.printable_text(key, kLongestKey);
  try {
    return named(name);
  } catch (const DamagedSave&) {
    fields.fail(key, fmt::format("is '{}', which is not a known one", name));
  }
}

Seat seat_in(Fields& fields) {
  return fields.is_null("seat") ? kNobody : static_cast<Seat>(fields.count("seat", kMaxSeats - 1));
}

std::string code_in(Fields& fields) {
  const std::string& code = fields.text("code", kLongestKey);
  const std::string letters = node_of_code(code) ? code.substr(code.find('-') + 1) : code;
  if (letters.size() < 4 || letters.size() > 16 ||
      letters.find_first_not_of("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ") != std::string::npos) {
    fields.fail("code",
                "must be 4 to 16 capitals and digits, perhaps after a node's number and a dash");
  }
  return code;
}

Settings chosen_settings(Fields& fields) {
  using Limits = std::numeric_limits<std::int64_t>;
  Settings settings;
  for (const std::string& key : fields.keys()) {
    settings[key] = fields.number(key, Limits::min(), Limits::max());
  }
  return settings;
}

Header header_in(Fields& fields) {
  return {.code = code_in(fields),
          .settings = fields.object("settings", chosen_settings),
          .seed = fields.digest("seed"),
          .creator = fields.digest("creator"),
          .created_at = fields.number("created_at", 0, kLatestTime),
          .phase = one_of(fields, "status", phase_named),
          .winner = fields.printable_text("winner", kLongestKey),
          .note = fields.text("note", kLongestSentence),
          .arrangement = {fields.flag("listed"), fields.count("clock_s"),
                          fields.flag("clock_seats_bot"), fields.count("absence_s")}};
}

SeatRecord seat_record_in(Fields& fields) {
  const auto digest_if_any = [&](const std::string& key) {
    return fields.is_null(key) ? std::nullopt : std::optional(fields.digest(key));
  };
  return {.player = fields.printable_text("player", kLongestPlayer),
          .bot = fields.printable_text("bot", kLongestKey),
          .token_hash = digest_if_any("token_hash"),
          .nonce = digest_if_any("nonce"),
          .resigned = fields.flag("resigned"),
          .reopened = fields.flag("reopened")};
}

/// One unreadable column would fail every query that passes over it, whichever match it is after.
std::string column_in(Fields& fields, const std::string& key, char opening) {
  const std::string& text = fields.text(key, kLargestFile);
  if (!text.starts_with(opening) || text.find('\n') != std::string::npos) {
    fields.fail(key, fmt::format("must be one line of JSON that starts with {}", opening));
  }
  try {
    parse_shallow(text, "It");
  } catch (const InputError& error) {
    const std::string_view cause = error.what();
    fields.fail(key, fmt::format("cannot be read. {}", cause.substr(0, cause.size() - 1)));
  }
  return text;
}

StepRecord step_record_in(Fields& fields) {
  return {.number = fields.count("step"),
          .at = fields.number("at", 0, kLatestTime),
          .input = one_of(fields, "input", input_named),
          .seat = seat_in(fields),
          .decision = fields.count("decision"),
          .submission_id = fields.printable_text("submission_id", kLongestKey),
          .commands = column_in(fields, "commands", '['),
          .outcomes = column_in(fields, "outcomes", '['),
          .rolls = column_in(fields, "rolls", '['),
          .events = column_in(fields, "events", '['),
          .changes = column_in(fields, "changes", '{'),
          .checkpoint = fields.flag("checkpoint"),
          .round = fields.count("round"),
          .waiting = fields.count("waiting", (1U << kMaxSeats) - 1),
          .rules_version = fields.count("rules_version"),
          .state_version = fields.count("state_version"),
          .chain = fields.digest("chain")};
}

Rewind rewind_in(Fields& fields) {
  return {fields.count("step"), fields.count("to"), fields.digest("seed")};
}

ChatRecord chat_in(Fields& fields) {
  return {.at = fields.number("at", 0, kLatestTime),
          .seat = seat_in(fields),
          .name = fields.printable_text("name", kLongestPlayer),
          .text = fields.printable_text("text", kLongestSentence),
          .audience = Audience(
              static_cast<std::uint16_t>(fields.count("audience", Audience::everyone().bits())))};
}

std::shared_ptr<const Edition> edition_in(Fields& fields) {
  const std::string& encoded = fields.text("board", kLargestFile / 3 * 4);
  std::string board(encoded.size(), '\0');
  std::size_t size = 0;
  if (sodium_base642bin(reinterpret_cast<unsigned char*>(board.data()), board.size(),
                        encoded.data(), encoded.size(), nullptr, &size, nullptr,
                        sodium_base64_VARIANT_ORIGINAL) != 0) {
    fields.fail("board", "must be base64");
  }
  board.resize(size);
  try {
    return std::make_shared<const Edition>(fields.printable_text("game", kLongestKey),
                                           fields.text("data", kLongestGameData), std::move(board));
  } catch (const DamagedSave&) {
    fields.fail("board", "is not a board");
  }
}

/// Names what people most often give by mistake.
void refuse_other_kinds(std::string_view text) {
  if (trimmed(text).empty()) throw InputError("It is empty.");
  if (text.starts_with("SQLite format")) {
    throw InputError("It is a whole database, which 'redoubt-admin restore' takes.");
  }
  if (text.starts_with("\x1f\x8b") || text.starts_with("PK\x03\x04")) {
    throw InputError("It is compressed. Unpack it first.");
  }
  if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff")) {
    throw InputError("It is in UTF-16. Save it as UTF-8, or export it again with --out.");
  }
}

}  // namespace

WholeMatch read_match_file(std::string_view text) {
  refuse_other_kinds(text);
  const nlohmann::json document = parse_shallow(text, "It");
  if (!document.contains("format") || document["format"] != std::string(kMatchFileFormat)) {
    throw InputError("It is not a match that 'redoubt-admin export' wrote.");
  }
  Fields file(document, "");
  file.text("format", kLongestKey);
  const std::int64_t version = file.number("version", 1, std::numeric_limits<std::int64_t>::max());
  if (version > kMatchFileVersion) {
    throw InputError(fmt::format(
        "It has format version {}, and this Redoubt knows only up to {}. Upgrade Redoubt.", version,
        kMatchFileVersion));
  }
  WholeMatch match{.header = file.object("match", header_in),
                   .steps = file.list("steps", kMostRecords, step_record_in),
                   .chat = file.list("chat", kMostRecords, chat_in)};
  if (version >= 2) match.header.rewinds = file.list("rewinds", kMostRewinds, rewind_in);
  const auto seats = file.list("seats", kMaxSeats, seat_record_in);
  match.header.seats.assign(seats.begin(), seats.end());
  match.edition = file.object("edition", [&](Fields& fields) {
    match.header.edition = fields.digest("hash");
    return edition_in(fields);
  });
  file.require_all_read();
  return match;
}

}  // namespace redoubt
