// Reading the sorts of value that Invasion's data is made of.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include <fmt/format.h>

#include "common/base/text.hpp"
#include "server/rules/data_reading.hpp"

namespace redoubt::invasion {

/// Text that players will be shown.
inline std::string read_words(const TomlTable& table, std::string_view key) {
  std::string words = table.text(key);
  if (words.empty() || !is_printable(words)) {
    table.fail(key, fmt::format("'{}' must be one line of text.", key));
  }
  return words;
}

/// The position among `known` of a word that was given for `key`.
inline std::size_t read_choice(const TomlTable& table, std::string_view key, std::string_view word,
                               const std::vector<std::string>& known) {
  const auto found = std::ranges::find(known, name_key(word));
  if (found == known.end()) {
    table.fail(key, fmt::format("'{}' cannot be '{}'; choose from {}.", key, printable(word),
                                fmt::join(known, ", ")));
  }
  return static_cast<std::size_t>(found - known.begin());
}

}  // namespace redoubt::invasion
