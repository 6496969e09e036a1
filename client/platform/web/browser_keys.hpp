// A browser's keyboard events as the UI's keys.
#pragma once

#include <string_view>

#include "client/platform/input.hpp"

namespace redoubt {

/// `meaning` is the event's `key`, and `position` its `code`. Where a layout has no Latin letters,
/// or digits only with Shift, the position decides.
Key browser_key(std::string_view meaning, std::string_view position);

}  // namespace redoubt
