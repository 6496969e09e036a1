// The JSON that tells a Discord or Slack channel whose turn it is.
#pragma once

#include <optional>
#include <string>

#include "common/protocol/address.hpp"
#include "proto/protocol.pb.h"

namespace redoubt {

/// Nothing if the match waits for no person. No name in it can mention, link or format anything.
std::optional<std::string> turn_notice(const pb::MatchInfo& match,
                                       const std::optional<ServerUrl>& server);

}  // namespace redoubt
