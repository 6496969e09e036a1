// The one-colour pictures of pieces, marks and emblems, read from SVG files and made into masks.
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace redoubt {

/// Coverage from 0 to 255, row by row from the top, of a square of `size` pixels.
using Mask = std::vector<std::uint8_t>;

/// `source` names the SVG text in messages. Throws InputError.
Mask mask_of_svg(const std::string& svg, const std::string& source, int size);

/// Each FOLDER/GROUP/KEY.svg under the name "GROUP/KEY". Throws InputError.
std::map<std::string, Mask> load_artwork(const std::filesystem::path& folder, int size);

}  // namespace redoubt
