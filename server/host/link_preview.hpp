// What a chat program shows for a link to this server or to one of its matches.
#pragma once

#include "server/library/library.hpp"
#include "server/net/site.hpp"

namespace redoubt {

/// It tells nothing of this server.
LinkPreview general_preview();

/// The game, the board and how many seats are open. It names no player, and loads no match.
LinkPreview match_preview(const std::string& code, StoreReader& reader, const Library& library);

}  // namespace redoubt
