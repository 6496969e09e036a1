// Catches the message of an expected error.
#pragma once

#include <exception>
#include <string>

namespace redoubt {

template <class Action>
std::string error_of(Action action) {
  try {
    action();
  } catch (const std::exception& error) {
    return error.what();
  }
  return "(no error)";
}

}  // namespace redoubt
