// How Discord and Slack identify a person, for a mention.
#pragma once

#include <string_view>

namespace redoubt {

inline constexpr const char* kMemberIdFault =
    "A Discord user ID has 17 to 20 digits, and a Slack member ID looks like U024BE7LH.";

inline bool is_discord_id(std::string_view id) {
  return id.size() >= 17 && id.size() <= 20 && id.find_first_not_of("0123456789") == id.npos;
}

inline bool is_member_id(std::string_view id) {
  const bool is_slacks = id.size() >= 9 && id.size() <= 20 && (id[0] == 'U' || id[0] == 'W') &&
                         id.find_first_not_of("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ") == id.npos;
  return is_slacks || is_discord_id(id);
}

}  // namespace redoubt
