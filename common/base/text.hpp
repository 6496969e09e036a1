// Comparing, checking and printing text that people typed. All text is UTF-8.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

namespace redoubt {

bool is_utf8(std::string_view text);

/// Whether the text is UTF-8 with no line break, escape, or mark that reverses what follows.
bool is_printable(std::string_view text);

/// The text with whatever `is_printable` rejects written as \xNN, safe for a log or a terminal.
std::string printable(std::string_view text);

/// How many terminal columns printable text fills.
std::size_t display_width(std::string_view text);

std::string_view trimmed(std::string_view text);

/// With fullwidth letters, and unusual spaces, dashes and quotes, as their plain forms, and without
/// invisible marks.
std::string plain_text(std::string_view text);

/// A form that is equal for names that differ only in case, spacing or Unicode composition.
std::string name_key(std::string_view name);

/// " Did you mean 'X'?" for the closest of `known`, or nothing if none is close.
std::string did_you_mean(std::string_view typed, std::span<const std::string> known);

}  // namespace redoubt
