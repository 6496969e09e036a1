// The check of a finished match that a player has fetched from a server.
#pragma once

#include "proto/protocol.pb.h"
#include "server/rules/game_source.hpp"

namespace redoubt {

/// Plays the file again, and gives what the player must compare with what they were sent.
pb::MatchCheck check_for_player(std::string_view text, std::span<const GameEntry> games);

}  // namespace redoubt
