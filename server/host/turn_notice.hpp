// The JSON that tells a Discord or Slack channel, or a browser, whose turn it is.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "common/protocol/address.hpp"
#include "common/view/view.hpp"
#include "proto/protocol.pb.h"

namespace redoubt {

/// Nothing if the match waits for no person. No name in it can mention, link or format anything.
/// `mentions` has each seat's member ID, or "".
std::optional<std::string> turn_notice(const pb::MatchInfo& match,
                                       const std::optional<ServerUrl>& server,
                                       std::span<const std::string> mentions = {},
                                       bool is_warning = false);

/// What the page's service worker shows.
std::string push_notice(const pb::MatchInfo& match, const std::string& game_name, Seat seat,
                        const ServerUrl& link);

}  // namespace redoubt
