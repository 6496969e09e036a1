#include "server/admin/report.hpp"

#include <algorithm>
#include <cctype>

#include <fmt/chrono.h>
#include <fmt/format.h>

#include "common/base/text.hpp"

namespace redoubt {
namespace {

std::string cell_text(const Report& value) {
  if (value.is_null()) return "";
  if (!value.is_array())
    return printable(value.is_string() ? value.get<std::string>() : value.dump());
  std::string joined;
  for (const Report& item : value) joined += (joined.empty() ? "" : ", ") + cell_text(item);
  return joined;
}

std::string heading_text(std::string key) {
  for (char& letter : key) letter = letter == '_' ? ' ' : static_cast<char>(std::toupper(letter));
  return key;
}

std::string csv_cell(const Report& value) {
  std::string text = cell_text(value);
  if (!value.is_string() && !value.is_array()) return text;
  // Where the list separator is a semicolon, a spreadsheet starts a cell after each one too.
  std::string quoted = "\"";
  bool may_start_cell = true;
  for (const char letter : text) {
    if (may_start_cell && std::string_view("=+-@").find(letter) != std::string_view::npos) {
      quoted += '\'';
    }
    may_start_cell = letter == ';' || (may_start_cell && (letter == ' ' || letter == '"'));
    quoted.append(letter == '"' ? 2 : 1, letter);
  }
  return quoted + '"';
}

}  // namespace

Report text_or_null(std::string_view text) { return text.empty() ? Report() : Report(text); }

std::string time_text(std::int64_t at) {
  return fmt::format("{:%Y-%m-%dT%H:%M:%SZ}", fmt::gmtime(at / 1000));
}

std::string count_of_matches(std::int64_t count) {
  return fmt::format("{} {}", count, count == 1 ? "match" : "matches");
}

void print_json(const Report& report) {
  fmt::print("{}\n", report.dump(-1, ' ', false, Report::error_handler_t::replace));
}

Report Rows::json() const {
  Report objects = Report::array();
  for (const auto& row : rows_) {
    Report& object = objects.emplace_back();
    for (std::size_t i = 0; i < columns_.size(); ++i) object[columns_[i]] = row.at(i);
  }
  return objects;
}

std::string Rows::table() const {
  std::vector<std::vector<std::string>> lines(1);
  for (const std::string& column : columns_) lines[0].push_back(heading_text(column));
  for (const auto& row : rows_) {
    lines.emplace_back();
    for (const Report& value : row)
      lines.back().push_back(value.is_null() ? "-" : cell_text(value));
  }

  std::vector<std::size_t> widths(columns_.size());
  for (const auto& line : lines) {
    for (std::size_t i = 0; i < line.size(); ++i)
      widths[i] = std::max(widths[i], display_width(line[i]));
  }
  std::string table;
  for (const auto& line : lines) {
    std::string text;
    for (std::size_t i = 0; i < line.size(); ++i) {
      text += line[i] + std::string(widths[i] - display_width(line[i]) + 2, ' ');
    }
    table += text.substr(0, text.find_last_not_of(' ') + 1) + '\n';
  }
  return table;
}

std::string Rows::csv() const {
  std::string text = fmt::format("{}\r\n", fmt::join(columns_, ","));
  for (const auto& row : rows_) {
    for (std::size_t i = 0; i < row.size(); ++i) text += (i == 0 ? "" : ",") + csv_cell(row[i]);
    text += "\r\n";
  }
  return text;
}

void Rows::print(const AdminOptions& options, const char* key, std::string_view if_none) const {
  if (options.json) {
    print_json({{key, json()}});
  } else if (options.csv) {
    fmt::print("{}", csv());
  } else {
    fmt::print("{}", empty() ? fmt::format("{}\n", if_none) : table());
  }
}

void print_outcome(const AdminOptions& options, const Report& report, std::string_view sentence) {
  if (options.json) {
    print_json(report);
  } else {
    fmt::print("{}\n", sentence);
  }
}

}  // namespace redoubt
