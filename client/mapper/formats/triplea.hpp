// A map of TripleA's: the shapes of its polygons.txt, and all else from one of its games.
#pragma once

#include "client/mapper/formats/converted_map.hpp"
#include "client/mapper/formats/map_files.hpp"

namespace redoubt {

/// Whether a file of this name is needed.
bool is_triplea_file(std::string_view name);

/// `game` is a game's name or its file's. With none, it is the first that has every shape. `source`
/// names the map in messages. Throws InputError.
ConvertedMap read_triplea_map(const std::vector<MapFile>& files, const std::string& source,
                              std::string_view game, Findings& findings);

}  // namespace redoubt
