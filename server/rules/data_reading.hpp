// Short ways to read a game's data. Faults throw InputError, naming the file and the line.
#pragma once

#include "server/rules/game_source.hpp"

namespace redoubt {

/// The limit of a number in the data, unless it has one of its own.
inline constexpr int kMostFigure = 1000;

inline int read_number(const TomlTable& table, std::string_view key, int least = 0,
                       int most = kMostFigure) {
  return static_cast<int>(table.integer(key, least, most));
}

inline int number_or_zero(const TomlTable& table, std::string_view key, int least = 0,
                          int most = kMostFigure) {
  return table.has(key) ? read_number(table, key, least, most) : 0;
}

/// A top-level number, which the board's own rules may replace.
inline int top_number(const GameSource& source, std::string_view key, int least, int most) {
  return read_number(source.holder_of(key), key, least, most);
}

/// A top-level table, which the board's own rules may replace.
inline TomlTable section(const GameSource& source, std::string_view key) {
  return source.holder_of(key).table(key);
}

/// A top-level table that switches a part of the game on. Nothing if it is missing or empty.
inline std::optional<TomlTable> optional_section(const GameSource& source, std::string_view key) {
  if (!source.holder_of(key).has(key) || section(source, key).keys().empty()) return std::nullopt;
  return section(source, key);
}

/// A top-level table, refusing any key in it that is not `known`.
inline TomlTable section(const GameSource& source, std::string_view key,
                         std::initializer_list<std::string> known) {
  TomlTable table = section(source, key);
  table.allow_only(known);
  return table;
}

}  // namespace redoubt
