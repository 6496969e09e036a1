#include "common/base/toml_table.hpp"

#include <algorithm>
#include <sstream>

#include <fmt/core.h>
#include <toml++/toml.h>

#include "common/base/encoding.hpp"
#include "common/base/files.hpp"
#include "common/base/text.hpp"

namespace redoubt {
namespace {

/// Where the string that opens at `at` has its last character.
std::size_t end_of_string(std::string_view text, std::size_t at) {
  const char quote = text[at];
  const bool is_long = text.substr(at).starts_with(std::string(3, quote));
  const std::string mark(is_long ? 3 : 1, quote);
  for (at += mark.size(); at < text.size() && !text.substr(at).starts_with(mark); ++at) {
    if (quote == '"' && text[at] == '\\') ++at;
  }
  // A long string may end in quotes of its own.
  return is_long ? std::min(text.find_first_not_of(quote, at), text.size()) - 1 : at;
}

/// The parser limits the nesting of brackets but not that of dotted keys, and recurses on both.
void refuse_deep_keys(std::string_view text, const std::string& source) {
  constexpr int kMostKeyParts = 16;
  int parts = 1;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    if (letter == '"' || letter == '\'') at = end_of_string(text, at);
    if (letter == '#') at = std::min(text.find('\n', at), text.size()) - 1;
    if (letter == '\n' || letter == '=' || letter == ',') parts = 1;
    if (letter == '.' && ++parts > kMostKeyParts) {
      throw InputError(fmt::format("{}:{}: A key may have at most {} dotted parts.", source,
                                   std::ranges::count(text.substr(0, at), '\n') + 1,
                                   kMostKeyParts));
    }
  }
}

/// What a word processor or another encoding may have done to the line that cannot be read.
std::string_view advice_on(std::string_view text, std::size_t line) {
  if (!is_utf8(text)) return " Save the file as UTF-8.";
  for (; line > 1 && text.find('\n') != text.npos; --line) text.remove_prefix(text.find('\n') + 1);
  text = text.substr(0, text.find('\n'));
  for (const std::string_view quote : {"“", "”", "„", "‘", "’", "«", "»"}) {
    if (text.find(quote) != text.npos)
      return " The line has curly quotes; type straight ones (\").";
  }
  return "";
}

std::string_view advice_on(const toml::node& value) {
  return value.is_string() ? " Write it without quotes." : "";
}

const toml::node& required(const TomlTable& owner, const toml::table& table, std::string_view key) {
  const toml::node* node = table.get(key);
  if (node == nullptr) owner.fail(key, fmt::format("'{}' is missing.", key));
  return *node;
}

/// The list's items as `convert` gives them; it gives nothing for an item of the wrong type.
template <class Item, class Convert>
std::vector<Item> list_of(const TomlTable& owner, const toml::node* node, std::string_view key,
                          std::string_view shape, Convert convert) {
  std::vector<Item> items;
  if (node == nullptr) return items;
  const auto complaint = fmt::format("'{}' must be a list of {}.", key, shape);
  if (!node->is_array()) owner.fail(key, complaint);
  for (const toml::node& element : *node->as_array()) {
    std::optional<Item> item = convert(element);
    if (!item) owner.fail(key, complaint);
    items.push_back(std::move(*item));
  }
  return items;
}

}  // namespace

std::string toml_string(std::string_view text) {
  const toml::value<std::string> value(text);
  std::ostringstream out;
  out << toml::toml_formatter(value, toml::format_flags::allow_unicode_strings);
  return out.str();
}

struct TomlTable::Node {
  std::shared_ptr<const toml::table> document;
  const toml::table* table;
  std::string source;
};

TomlTable TomlTable::parse(std::string_view text, const std::string& source) {
  // Windows editors save "Unicode" as UTF-16 with a byte order mark.
  const bool wide = text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF");
  const auto decoded = wide ? to_utf8(text, "UTF-16") : std::string(text);
  if (!decoded)
    throw InputError(source + ":1: The text cannot be read as UTF-16. Save it as UTF-8.");
  const std::string& narrow = *decoded;
  refuse_deep_keys(narrow, source);
  try {
    const auto document = std::make_shared<const toml::table>(toml::parse(narrow));
    return TomlTable(std::make_shared<const Node>(Node{document, document.get(), source}));
  } catch (const toml::parse_error& error) {
    throw InputError(fmt::format("{}:{}: {}.{}", source, error.source().begin.line,
                                 error.description(),
                                 advice_on(narrow, error.source().begin.line)));
  }
}

bool TomlTable::has(std::string_view key) const { return node_->table->contains(key); }

std::vector<std::string> TomlTable::keys() const {
  std::vector<std::string> names;
  for (const auto& [key, value] : *node_->table) names.emplace_back(key.str());
  std::ranges::stable_sort(names, [&](const std::string& left, const std::string& right) {
    return node_->table->get(left)->source().begin < node_->table->get(right)->source().begin;
  });
  return names;
}

void TomlTable::allow_only(std::span<const std::string> known) const {
  for (const std::string& key : keys()) {
    if (std::ranges::find(known, key) != known.end()) continue;
    fail(key, fmt::format("Unknown key '{}'.{}", printable(key), did_you_mean(key, known)));
  }
}

void TomlTable::allow_only(std::initializer_list<std::string> known) const {
  allow_only(std::span(known.begin(), known.size()));
}

std::string TomlTable::text(std::string_view key) const {
  const auto* value = required(*this, *node_->table, key).as_string();
  if (value == nullptr) fail(key, fmt::format("'{}' must be text in quotes.", key));
  return std::string(trimmed(value->get()));
}

std::string TomlTable::text_or(std::string_view key, std::string_view fallback) const {
  return has(key) ? text(key) : std::string(fallback);
}

std::int64_t TomlTable::integer(std::string_view key, std::int64_t least, std::int64_t most) const {
  const auto* value = required(*this, *node_->table, key).as_integer();
  if (value == nullptr || value->get() < least || value->get() > most) {
    fail(key, fmt::format("'{}' must be a whole number from {} to {}.{}", key, least, most,
                          advice_on(*node_->table->get(key))));
  }
  return value->get();
}

bool TomlTable::flag_or(std::string_view key, bool fallback) const {
  if (!has(key)) return fallback;
  const auto* value = node_->table->get(key)->as_boolean();
  if (value == nullptr)
    fail(key,
         fmt::format("'{}' must be true or false.{}", key, advice_on(*node_->table->get(key))));
  return value->get();
}

TomlTable TomlTable::table(std::string_view key) const {
  const auto* value = required(*this, *node_->table, key).as_table();
  if (value == nullptr) fail(key, fmt::format("'{}' must be a table.", key));
  return TomlTable(std::make_shared<const Node>(Node{node_->document, value, node_->source}));
}

std::vector<std::string> TomlTable::texts(std::string_view key) const {
  return list_of<std::string>(*this, node_->table->get(key), key, "texts in quotes",
                              [](const toml::node& item) -> std::optional<std::string> {
                                if (!item.is_string()) return std::nullopt;
                                return std::string(trimmed(item.as_string()->get()));
                              });
}

std::vector<double> TomlTable::numbers(std::string_view key) const {
  return list_of<double>(*this, node_->table->get(key), key, "numbers", [](const toml::node& item) {
    return item.is_number() ? item.value<double>() : std::nullopt;
  });
}

std::vector<TomlTable> TomlTable::tables(std::string_view key) const {
  return list_of<TomlTable>(*this, node_->table->get(key), key, "tables",
                            [&](const toml::node& item) -> std::optional<TomlTable> {
                              if (!item.is_table()) return std::nullopt;
                              return TomlTable(std::make_shared<const Node>(
                                  Node{node_->document, item.as_table(), node_->source}));
                            });
}

std::string TomlTable::scalar(std::string_view key) const {
  const toml::node& node = required(*this, *node_->table, key);
  if (node.is_string()) return text(key);
  if (node.is_integer()) return std::to_string(node.as_integer()->get());
  if (node.is_floating_point()) return fmt::format("{:#}", node.as_floating_point()->get());
  if (node.is_boolean()) return node.as_boolean()->get() ? "true" : "false";
  fail(key, fmt::format("'{}' must be one text, number or boolean.", key));
}

std::string TomlTable::to_toml() const {
  toml::table document = *node_->table;
  document.is_inline(false);
  std::ostringstream out;
  out << toml::toml_formatter(document);
  return out.str();
}

std::string TomlTable::where(std::string_view key) const {
  const toml::node* node = node_->table->get(key);
  const auto line = (node != nullptr ? node : node_->table)->source().begin.line;
  return fmt::format("{}:{}", node_->source, line);
}

void TomlTable::fail(std::string_view key, std::string_view message) const {
  throw InputError(fmt::format("{}: {}", where(key), message));
}

}  // namespace redoubt
