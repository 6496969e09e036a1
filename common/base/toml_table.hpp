// Strict reading of TOML that people write. Every fault throws an InputError naming file and line.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace redoubt {

/// The text as a TOML string on one line, in double quotes.
std::string toml_string(std::string_view text);

class TomlTable {
 public:
  /// `source` names the text in messages. UTF-8 and UTF-16 with a byte order mark are read.
  static TomlTable parse(std::string_view text, const std::string& source);

  bool has(std::string_view key) const;

  /// In the order of the file.
  std::vector<std::string> keys() const;

  /// Throws for any other key, with the nearest right one.
  void allow_only(std::span<const std::string> known) const;
  void allow_only(std::initializer_list<std::string> known) const;

  // The forms without a fallback throw if the key is missing. Text is trimmed.
  std::string text(std::string_view key) const;
  std::string text_or(std::string_view key, std::string_view fallback) const;
  std::int64_t integer(std::string_view key, std::int64_t least, std::int64_t most) const;
  bool flag_or(std::string_view key, bool fallback) const;
  TomlTable table(std::string_view key) const;

  // A missing list is empty.
  std::vector<std::string> texts(std::string_view key) const;
  std::vector<double> numbers(std::string_view key) const;
  std::vector<TomlTable> tables(std::string_view key) const;

  /// A text, number or boolean as it would be typed on a command line.
  std::string scalar(std::string_view key) const;

  /// This table as a TOML document of its own.
  std::string to_toml() const;

  /// "FILE:LINE" of the key, or of this table if it lacks the key.
  std::string where(std::string_view key) const;

  [[noreturn]] void fail(std::string_view key, std::string_view message) const;

 private:
  struct Node;
  explicit TomlTable(std::shared_ptr<const Node> node) : node_(std::move(node)) {}

  std::shared_ptr<const Node> node_;
};

}  // namespace redoubt
