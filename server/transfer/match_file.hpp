// One match as a file that another server can import. docs/administration.md has the format.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "server/match/records.hpp"

namespace redoubt {

inline constexpr std::string_view kMatchFileFormat = "redoubt-match";
inline constexpr std::int64_t kMatchFileVersion = 2;
inline constexpr std::size_t kLargestMatchFile = std::size_t{128} << 20;

struct WholeMatch {
  std::shared_ptr<const Edition> edition;
  Header header;
  std::vector<StepRecord> steps;
  std::vector<ChatRecord> chat;
};

/// Only a match that was rewound needs version 2, so any other gets version 1.
std::string write_match_file(const WholeMatch& match);

/// A piece of a finished match's file for a player: with no chat, and no hash of a real token.
struct RecordPage {
  std::string part;
  std::uint64_t next = 0;  ///< The `from` of the next page, or 0 after the last.
};
RecordPage record_page(const Edition& edition, Header header, const StepReader& steps,
                       std::uint64_t from);

/// Checks the type, size and range of each field, but not that they make a match together: see
/// match_check.hpp. Throws InputError, naming the field.
WholeMatch read_match_file(std::string_view text);

}  // namespace redoubt
