// Numbers that people typed.
#pragma once

#include <charconv>
#include <limits>
#include <memory>
#include <optional>
#include <string_view>

namespace redoubt {

/// Nothing unless all of the text is one number from `least` to `most`.
template <class Number>
std::optional<Number> number_within(std::string_view text, Number least,
                                    Number most = std::numeric_limits<Number>::max()) {
  Number value{};
  const char* const end = std::to_address(text.end());
  const auto [rest, error] = std::from_chars(std::to_address(text.begin()), end, value);
  const bool is_sound = error == std::errc{} && rest == end && value >= least && value <= most;
  return is_sound ? std::optional(value) : std::nullopt;
}

}  // namespace redoubt
