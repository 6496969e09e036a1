// Results as tables for people, or as JSON or CSV for scripts.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json.hpp>

#include "server/admin/commands.hpp"

namespace redoubt {

using Report = nlohmann::ordered_json;

Report text_or_null(std::string_view text);

/// Unix milliseconds in ISO 8601, as the views write them.
std::string time_text(std::int64_t at);
/// Such as "1 match" and "2 matches".
std::string count_of_matches(std::int64_t count);

/// On one line.
void print_json(const Report& report);

/// Rows, and their headings even if there are none. A cell is null, a number, a truth value, text
/// or a list of those.
class Rows {
 public:
  Rows(std::initializer_list<const char*> columns) : columns_(columns.begin(), columns.end()) {}

  /// A cell for each column.
  void add(std::vector<Report> cells) { rows_.push_back(std::move(cells)); }
  std::size_t size() const { return rows_.size(); }
  bool empty() const { return rows_.empty(); }

  /// A list of objects.
  Report json() const;

  /// In aligned columns, with text made safe to print.
  std::string table() const;

  /// As in RFC 4180. Text that a spreadsheet would run as a formula gets an apostrophe first.
  std::string csv() const;

  /// In the form that the options ask for. In JSON the rows go under `key`.
  void print(const AdminOptions& options, const char* key, std::string_view if_none) const;

 private:
  std::vector<std::string> columns_;
  std::vector<std::vector<Report>> rows_;
};

/// The JSON if the options ask for that, and else the sentence.
void print_outcome(const AdminOptions& options, const Report& report, std::string_view sentence);

}  // namespace redoubt
