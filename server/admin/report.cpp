#include "server/admin/report.hpp"

#include <algorithm>
#include <cctype>

#include <fmt/core.h>

#include "common/base/text.hpp"

namespace redoubt {
namespace {

std::string cell_text(const Report& value) {
  if (value.is_null()) return "-";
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

}  // namespace

void print_json(const Report& report) {
  fmt::print("{}\n", report.dump(-1, ' ', false, Report::error_handler_t::replace));
}

void print_table(const Report& rows) {
  if (rows.empty()) return;
  std::vector<std::vector<std::string>> lines(1);
  for (const auto& item : rows.front().items()) lines[0].push_back(heading_text(item.key()));
  for (const Report& row : rows) {
    lines.emplace_back();
    for (const Report& value : row) lines.back().push_back(cell_text(value));
  }

  std::vector<std::size_t> widths(lines[0].size());
  for (const auto& line : lines) {
    for (std::size_t i = 0; i < line.size(); ++i)
      widths[i] = std::max(widths[i], display_width(line[i]));
  }
  for (const auto& line : lines) {
    std::string text;
    for (std::size_t i = 0; i < line.size(); ++i) {
      text += line[i] + std::string(widths[i] - display_width(line[i]) + 2, ' ');
    }
    fmt::print("{}\n", text.substr(0, text.find_last_not_of(' ') + 1));
  }
}

}  // namespace redoubt
