// Every step is written, so this appends straight to the text and builds no document.
#include <algorithm>

#include <fmt/format.h>

#include "server/match/step_json.hpp"

namespace redoubt {
namespace {

class JsonWriter {
 public:
  void open(char bracket = '[') {
    separate();
    text_ += bracket;
  }

  void close(char bracket = ']') { text_ += bracket; }

  void key(std::string_view name) {
    text(name);
    text_ += ':';
  }

  template <class... Number>
  void numbers(Number... values) {
    (number(static_cast<std::int64_t>(values)), ...);
  }

  template <class List>
  void list(const List& values) {
    open();
    for (const auto value : values) numbers(value);
    close();
  }

  void text(std::string_view value) {
    open('"');
    const auto needs_escape = [](char letter) {
      return letter == '"' || letter == '\\' || static_cast<std::uint8_t>(letter) < ' ';
    };
    for (const auto* at = value.begin(); at != value.end();) {
      const auto* odd = std::find_if(at, value.end(), needs_escape);
      text_.append(at, odd);
      if (odd != value.end()) text_ += fmt::format("\\u{:04x}", static_cast<int>(*odd++));
      at = odd;
    }
    close('"');
  }

  std::string finish(char bracket = ']') {
    close(bracket);
    return std::move(text_);
  }

 private:
  void separate() {
    if (text_.empty()) return;
    if (const char last = text_.back(); last != '[' && last != '{' && last != ':') text_ += ',';
  }

  void number(std::int64_t value) {
    separate();
    const fmt::format_int digits(value);
    text_.append(digits.data(), digits.size());
  }

  std::string text_;
};

/// Writes `name: [[row, cells...], ...]` for rows that differ, and `[row]` for rows that are gone.
/// A row is `width` cells, on both sides.
template <class Cell, class WriteCell>
void write_row_changes(JsonWriter& json, std::string_view name, std::span<const Cell> before,
                       std::span<const Cell> after, std::size_t width, WriteCell write_cell) {
  const std::size_t shared = std::min(before.size(), after.size());
  bool any = false;
  for (std::size_t at = 0;; at += width) {
    while (at < shared && before[at] == after[at]) ++at;
    if (at >= std::max(before.size(), after.size())) break;
    at -= at % width;
    if (!std::exchange(any, true)) {
      json.key(name);
      json.open();
    }
    json.open();
    json.numbers(at / width);
    if (at < after.size()) std::ranges::for_each(after.subspan(at, width), write_cell);
    json.close();
  }
  if (any) json.close();
}

void write_table_changes(JsonWriter& json, std::string_view name, const Table& before,
                         const Table& after) {
  const std::size_t width = after.cells.empty() ? before.width : after.width;
  // In a table whose width has changed, every row differs.
  const std::vector<std::int64_t> unlike(before.width == width ? 0 : before.rows() * width,
                                         INT64_MIN);
  write_row_changes<std::int64_t>(json, name, before.width == width ? before.cells : unlike,
                                  after.cells, width,
                                  [&](std::int64_t cell) { json.numbers(cell); });
}

void write_report(JsonWriter& json, const BattleReport& report) {
  json.open();
  for (const auto& [side, defends, name, size, count, health] : report.stacks) {
    json.open();
    json.numbers(side, defends, size, count, health);
    json.text(name);
    json.close();
  }
  json.close();
  json.open();
  for (const auto& [round, from, to, weapon, damage, left, health] : report.shots) {
    json.open();
    json.numbers(round, from, to, weapon, damage, left, health);
    json.close();
  }
  json.close();
}

}  // namespace

std::string write_commands(Draft commands) {
  JsonWriter json;
  json.open();
  for (const Command& command : commands) {
    json.open();
    json.numbers(command.kind);
    json.list(command.pieces);
    json.list(command.places);
    if (!command.numbers.empty() || !command.text.empty()) json.list(command.numbers);
    if (!command.text.empty()) json.text(command.text);
    json.close();
  }
  return json.finish();
}

std::string write_outcomes(std::span<const ListOutcomes> lists) {
  JsonWriter json;
  json.open();
  for (const auto& [step, outcomes] : lists) {
    json.open();
    json.numbers(step);
    for (const Outcome& outcome : outcomes) json.numbers(outcome.kind, outcome.piece);
    json.close();
  }
  return json.finish();
}

std::string write_rolls(std::span<const Roll> rolls) {
  JsonWriter json;
  json.open();
  for (const auto& [stream, index, sides, value] : rolls) {
    json.open();
    json.numbers(stream.round, stream.seat, stream.purpose, stream.place, index, sides, value);
    json.close();
  }
  return json.finish();
}

std::string write_events(std::span<const Announcement> events, std::span<const Roll> rolls,
                         const Lexicon& lexicon) {
  JsonWriter json;
  json.open();
  for (const Announcement& each : events) {
    const auto& [event, audience, echo] = each;
    json.open();
    json.numbers(event.kind, audience.bits(), echo);
    json.text(echo ? "" : lexicon.describe(event));
    json.list(event.arguments);
    json.list(event.places);
    json.open();
    for (const Roll& roll : event.rolls)
      json.numbers(std::ranges::find(rolls, roll) - rolls.begin());
    json.close();
    const bool has_pieces = each.piece >= 0 || each.by_piece >= 0;
    const bool has_report = has_pieces || !event.report.stacks.empty();
    if (has_report || !event.text.empty()) json.text(event.text);
    if (has_report) write_report(json, event.report);
    if (has_pieces) json.numbers(each.piece);
    if (each.by_piece >= 0) json.numbers(each.by_piece);
    json.close();
  }
  return json.finish();
}

std::string write_save_changes(const Save& before, const Save& after) {
  JsonWriter json;
  json.open('{');
  for (const auto& [name, table] : after.tables) {
    write_table_changes(json, name, before.table(name), table);
  }
  for (const auto& [name, table] : before.tables) {
    if (!after.tables.contains(name)) write_table_changes(json, name, table, {});
  }
  write_row_changes<std::string>(json, "#texts", before.texts, after.texts, 1,
                                 [&](const std::string& text) { json.text(text); });
  return json.finish('}');
}

}  // namespace redoubt
