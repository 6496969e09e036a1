// Deletes matches that are over, inside the caller's transaction. Only this folder includes it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace redoubt {

class Statements;

/// `status` is as in v_matches.
bool may_be_pruned(std::string_view status);

/// Returns whether the match was there and over, and so is now gone.
bool delete_if_over(Statements& sql, const std::string& code);

/// Returns how many there were.
std::int64_t delete_unused_editions(Statements& sql);

}  // namespace redoubt
