// Expands the entities in which Illustrator keeps styles. Private to this folder.
#pragma once

#include <pugixml.hpp>

namespace redoubt {

/// Replaces each `&name;` in attributes and text whose value the DOCTYPE itself spells out. Values
/// are not expanded in their turn, and other files are never read. Gives false, and stops, once the
/// values have added more than `kLargestFile` bytes.
bool expand_entities(pugi::xml_document& document);

}  // namespace redoubt
