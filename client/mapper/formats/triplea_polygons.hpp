// TripleA's polygons.txt, in which each line is a name and its outlines:
// `Isle < (0,0) (9,0) (9,9) >`.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "common/geometry/shape.hpp"

namespace redoubt {

/// By name. Throws InputError that starts with `where` and the line.
std::map<std::string, std::vector<Ring>> read_triplea_polygons(std::string_view text,
                                                               const std::string& where);

}  // namespace redoubt
