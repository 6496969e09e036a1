#include "server/transfer/fields.hpp"

#include <fmt/core.h>

#include "common/base/files.hpp"
#include "common/base/text.hpp"

namespace redoubt {

nlohmann::json parse_shallow(std::string_view text, std::string_view what) {
  constexpr int kDeepest = 8;
  constexpr std::size_t kLongestCause = 200;
  std::int64_t depth = 0;
  bool is_quoted = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    // The parser would take a NUL for the end, and pass over what follows.
    if (text[i] == '\0') throw InputError(fmt::format("{} has a NUL at byte {}.", what, i));
    if (text[i] == '"') {
      is_quoted = !is_quoted;
    } else if (is_quoted) {
      if (text[i] == '\\') ++i;
    } else if (text[i] == '[' || text[i] == '{') {
      if (++depth > kDeepest) throw InputError(fmt::format("{} is nested too deeply.", what));
    } else if (text[i] == ']' || text[i] == '}') {
      --depth;
    }
  }
  try {
    return nlohmann::json::parse(text);
  } catch (const nlohmann::json::exception& error) {
    std::string_view cause = error.what();
    cause.remove_prefix(cause.find(' ') + 1);  // The library's own number for it.
    cause = cause.substr(0, std::min(cause.find("; last read"), kLongestCause));
    throw InputError(
        fmt::format("{} is cut short, damaged, or not UTF-8 JSON: {}.", what, printable(cause)));
  }
}

Fields::Fields(const nlohmann::json& value, std::string path)
    : object_(value), path_(std::move(path)) {
  if (!value.is_object()) throw InputError(fmt::format("{} must be an object.", path_));
}

std::string Fields::path_of(const std::string& key) const {
  return (path_.empty() ? "" : path_ + '.') + printable(key.substr(0, 40));
}

void Fields::fail(const std::string& key, std::string_view fault) const {
  throw InputError(fmt::format("{} {}.", path_of(key), fault));
}

const nlohmann::json& Fields::member(const std::string& key) {
  const auto found = object_.find(key);
  if (found == object_.end()) fail(key, "is missing");
  read_.insert(key);
  return *found;
}

const nlohmann::json& Fields::array(const std::string& key, std::size_t longest) {
  const nlohmann::json& value = member(key);
  if (!value.is_array() || value.size() > longest) {
    fail(key, fmt::format("must be a list of at most {}", longest));
  }
  return value;
}

bool Fields::flag(const std::string& key) {
  if (!member(key).is_boolean()) fail(key, "must be true or false");
  return member(key).get<bool>();
}

std::int64_t Fields::number(const std::string& key, std::int64_t least, std::int64_t most) {
  const nlohmann::json& value = member(key);
  if (value.is_number_integer()) {
    const auto given = value.get<std::int64_t>();
    const bool has_wrapped = value.is_number_unsigned() && given < 0;
    if (!has_wrapped && given >= least && given <= most) return given;
  }
  fail(key,
       fmt::format("must be a whole number from {} to {}, with no point or quotes", least, most));
}

const std::string& Fields::text(const std::string& key, std::size_t longest) {
  const auto* value = member(key).get_ptr<const std::string*>();
  if (value == nullptr || value->size() > longest) {
    fail(key, fmt::format("must be text of at most {} bytes", longest));
  }
  return *value;
}

const std::string& Fields::printable_text(const std::string& key, std::size_t longest) {
  const std::string& value = text(key, longest);
  if (!is_printable(value)) fail(key, "has a character that is not printable");
  return value;
}

Digest Fields::digest(const std::string& key) {
  const auto* value = member(key).get_ptr<const std::string*>();
  const auto bytes = value == nullptr ? std::nullopt : from_hex(*value);
  if (!bytes) fail(key, "must be 64 hexadecimal digits");
  return *bytes;
}

std::vector<std::string> Fields::keys() const {
  std::vector<std::string> all;
  for (const auto& item : object_.items()) all.push_back(item.key());
  return all;
}

void Fields::require_all_read() const {
  for (const std::string& key : keys()) {
    if (!read_.contains(key)) fail(key, "is not a known field");
  }
}

}  // namespace redoubt
