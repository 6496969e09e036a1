// Numbers that people typed.
#pragma once

#include <charconv>
#include <concepts>
#include <limits>
#include <memory>
#include <optional>
#include <string_view>

namespace redoubt {

/// As std::from_chars, which libc++ lacks for floating point.
std::from_chars_result read_number(std::string_view text, double& value);

template <std::integral Integer>
std::from_chars_result read_number(std::string_view text, Integer& value) {
  return std::from_chars(std::to_address(text.begin()), std::to_address(text.end()), value);
}

/// Nothing unless all of the text is one number from `least` to `most`.
template <class Number>
std::optional<Number> number_within(std::string_view text, Number least,
                                    Number most = std::numeric_limits<Number>::max()) {
  Number value{};
  const char* const end = std::to_address(text.end());
  const auto [rest, error] = read_number(text, value);
  const bool is_sound = error == std::errc{} && rest == end && value >= least && value <= most;
  return is_sound ? std::optional(value) : std::nullopt;
}

}  // namespace redoubt
