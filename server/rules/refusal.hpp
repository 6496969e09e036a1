// Making refusals, and the check of a command's fields that every game starts with.
#pragma once

#include <optional>
#include <utility>

#include <fmt/core.h>

#include "common/view/command.hpp"

namespace redoubt {

/// What a rule says of a command: nothing if it is legal.
using Verdict = std::optional<Refusal>;

/// Whoever walks the list adds the index.
template <class... Argument>
Refusal refuse(const char* code, fmt::format_string<Argument...> reason, Argument&&... arguments) {
  return {code, fmt::format(reason, std::forward<Argument>(arguments)...)};
}

/// How many of each field a kind of command has.
struct CommandForm {
  struct Count {
    std::size_t least = 0;
    std::size_t most = 0;
    bool allows(std::size_t count) const { return count >= least && count <= most; }
  };
  Count pieces;
  Count places;
  Count numbers;
  const char* usage = "";  ///< The same in words, as a sentence.
};

inline Verdict check_form(const Command& command, const CommandForm& form) {
  if (form.pieces.allows(command.pieces.size()) && form.places.allows(command.places.size()) &&
      form.numbers.allows(command.numbers.size()) && command.text.empty()) {
    return std::nullopt;
  }
  return Refusal{"malformed_command", form.usage};
}

}  // namespace redoubt
