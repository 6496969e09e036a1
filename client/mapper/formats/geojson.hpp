// A GeoJSON file as a map: each feature with an area is a place, and its links are its borders.
#pragma once

#include <optional>

#include "client/mapper/formats/converted_map.hpp"

namespace redoubt {

/// The map's layers are the properties that could name the places, of which `name_property` chooses
/// one. `tolerance` is in the file's units. Throws InputError.
ConvertedMap read_geojson(std::string_view text, const std::string& source,
                          std::string_view name_property, std::optional<double> tolerance,
                          Findings& findings);

}  // namespace redoubt
