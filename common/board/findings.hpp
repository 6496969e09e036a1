// What is wrong with a board, gathered so that its maker sees all of it at once.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/base/files.hpp"

namespace redoubt {

/// Each entry is one line that starts with "FILE:LINE: ".
struct Findings {
  /// The board cannot be played.
  std::vector<std::string> errors;
  /// The board can be played, but may not be what its maker meant.
  std::vector<std::string> warnings;

  void error(std::string_view where, std::string_view message);
  void warn(std::string_view where, std::string_view message);

  /// Runs `action`, and keeps an InputError from it as an error.
  template <class Action>
  void attempt(Action action) {
    try {
      action();
    } catch (const InputError& fault) {
      errors.emplace_back(fault.what());
    }
  }

  /// Throws one InputError that lists every error, if there is any.
  void throw_errors() const;
};

}  // namespace redoubt
