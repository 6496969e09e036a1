// The files of a map that comes as a folder or a zip. Nothing is unpacked and no link is followed,
// so a name in it is only ever a name. Faults and passed limits throw InputError.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace redoubt {

struct MapFile {
  std::string name;   ///< Within the map, with forward slashes.
  std::string where;  ///< For messages.
  std::string bytes;
};

/// Those whose last name is wanted, in order of name. Hidden files and folders are passed over.
std::vector<MapFile> read_map_files(const std::filesystem::path& folder_or_zip,
                                    const std::function<bool(std::string_view)>& is_wanted);

}  // namespace redoubt
