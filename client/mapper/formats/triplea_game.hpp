// What a board needs from the XML of a TripleA game: its territories and their connections.
#pragma once

#include <optional>

#include "client/mapper/formats/converted_map.hpp"
#include "client/mapper/formats/map_files.hpp"

namespace redoubt {

/// Its places have no shapes yet. Nothing if the XML is not a game's. No entity is expanded and no
/// other file is opened. Throws InputError.
std::optional<ConvertedMap> read_triplea_game(const MapFile& file);

}  // namespace redoubt
