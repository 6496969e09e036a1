// What an admin can do to one match, each as a pure proposal to the commit pipeline.
#pragma once

#include "server/match/seat_changes.hpp"

namespace redoubt {

struct AdminAction {
  enum Kind {
    kKick,
    kReissue,
    kEnd,
    kUnkick,
    kMute,
    kUnmute,
    kRemoveLine,
    kErase,
    kRewind,
    kRevive
  };
  Kind kind{};
  Seat seat{};              ///< For a kick, a reissue or a mute.
  Digest token_hash{};      ///< For a reissue.
  std::int64_t number = 0;  ///< The line to remove, or the step to go back to.
  std::string name;         ///< To erase.
  bool is_dry_run = false;  ///< It is refused as it would be, and changes nothing.

  bool has_seat() const {
    return kind == kKick || kind == kReissue || kind == kMute || kind == kUnmute;
  }
};

/// `addresses` are those from which the action's seat is connected.
OrRefusal<Change> admin_change(const CommitPipeline& pipeline, MatchPorts& ports,
                               const AdminAction& action, std::vector<std::string> addresses);

}  // namespace redoubt
