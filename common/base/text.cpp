#include "common/base/text.hpp"

#include <algorithm>
#include <cstdlib>
#include <memory>
#include <numeric>
#include <vector>

#include <fmt/core.h>
#include <utf8proc.h>

namespace redoubt {
namespace {

constexpr utf8proc_int32_t kBadByte = -1;

const utf8proc_uint8_t* code_units(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

/// Calls `visit(code point or kBadByte, its bytes)` for each character.
template <class Visit>
void for_each_character(std::string_view text, Visit visit) {
  while (!text.empty()) {
    utf8proc_int32_t point = kBadByte;
    const auto read = utf8proc_iterate(code_units(text), std::ssize(text), &point);
    const auto length = static_cast<std::size_t>(std::max<utf8proc_ssize_t>(read, 1));
    visit(read < 0 ? kBadByte : point, text.substr(0, length));
    text.remove_prefix(length);
  }
}

bool is_harmless(utf8proc_int32_t point) {
  if (point == kBadByte) return false;
  const bool steers_direction =
      (point >= 0x202A && point <= 0x202E) || (point >= 0x2066 && point <= 0x2069);
  const auto category = utf8proc_category(point);
  return !steers_direction && category != UTF8PROC_CATEGORY_CC &&
         category != UTF8PROC_CATEGORY_ZL && category != UTF8PROC_CATEGORY_ZP;
}

std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const std::size_t swapped = diagonal + (letter == to[i - 1] ? 0 : 1);
      diagonal = row[i];
      row[i] = std::min({swapped, row[i] + 1, row[i - 1] + 1});
    }
  }
  return row.back();
}

/// Text that is not UTF-8 stays as it is.
std::string normalised(std::string_view text, int more_options) {
  utf8proc_uint8_t* mapped = nullptr;
  const auto length =
      utf8proc_map(code_units(text), std::ssize(text), &mapped,
                   static_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | UTF8PROC_COMPAT |
                                                  UTF8PROC_IGNORE | UTF8PROC_LUMP | more_options));
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(mapped, std::free);
  if (length < 0) return std::string(text);
  return {reinterpret_cast<const char*>(mapped), static_cast<std::size_t>(length)};
}

}  // namespace

bool is_utf8(std::string_view text) {
  bool valid = true;
  for_each_character(text, [&](auto point, auto) { valid = valid && point != kBadByte; });
  return valid;
}

bool is_printable(std::string_view text) {
  bool harmless = true;
  for_each_character(text, [&](auto point, auto) { harmless = harmless && is_harmless(point); });
  return harmless;
}

std::string printable(std::string_view text) {
  std::string shown;
  for_each_character(text, [&](auto point, std::string_view bytes) {
    if (is_harmless(point)) {
      shown += bytes;
      return;
    }
    for (const char byte : bytes)
      shown += fmt::format("\\x{:02x}", static_cast<std::uint8_t>(byte));
  });
  return shown;
}

std::size_t display_width(std::string_view text) {
  std::size_t width = 0;
  for_each_character(text, [&](auto point, auto) {
    width += point == kBadByte ? 1 : static_cast<std::size_t>(utf8proc_charwidth(point));
  });
  return width;
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view kSpace = " \t\r\n";
  const auto first = text.find_first_not_of(kSpace);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(kSpace) - first + 1);
}

std::string plain_text(std::string_view text) { return normalised(text, 0); }

std::string name_key(std::string_view name) {
  const std::string folded = normalised(name, UTF8PROC_CASEFOLD | UTF8PROC_STRIPCC);
  std::string key;
  for (const char letter : trimmed(folded)) {
    if (letter != ' ' || key.back() != ' ') key += letter;
  }
  return key;
}

std::string did_you_mean(std::string_view typed, std::span<const std::string> known) {
  constexpr std::size_t kLongestCompared = 200;
  const std::string key = name_key(typed.substr(0, kLongestCompared));
  std::size_t least = std::max<std::size_t>(2, key.size() / 3) + 1;
  const std::string* closest = nullptr;
  for (const std::string& candidate : known) {
    const std::size_t distance = edit_distance(key, name_key(candidate));
    if (distance >= least) continue;
    least = distance;
    closest = &candidate;
  }
  return closest != nullptr ? fmt::format(" Did you mean '{}'?", *closest) : "";
}

}  // namespace redoubt
