// Gives any bytes to the readers of GeoJSON and of a TripleA map, whose polygons.txt is what comes
// before the first '|' and whose XML is the rest. Each must give a sound map that can be written as
// a board, or a printable InputError.
#include <cstdint>

#include "client/mapper/formats/geojson.hpp"
#include "client/mapper/formats/triplea.hpp"
#include "common/base/text.hpp"
#include "common/base/toml_table.hpp"
#include "tests/fuzz/insist.hpp"

namespace redoubt {
namespace {

ConvertedMap read_either(const std::string& bytes) {
  Findings findings;
  const std::size_t bar = bytes.find('|');
  if (bar == bytes.npos) return read_geojson(bytes, "map.geojson", "", {}, findings);
  return read_triplea_map({{"polygons.txt", "polygons.txt", bytes.substr(0, bar)},
                           {"game.xml", "game.xml", bytes.substr(bar + 1)}},
                          "map", "", findings);
}

void check_map(const ConvertedMap& map) {
  for (std::uint32_t id = 0; id < map.places.size(); ++id) {
    insist(area(map.places[id].shape) > 0, "each place has an area");
    for (const std::uint32_t next : map.places[id].neighbours) {
      insist(next != id && std::ranges::binary_search(map.places.at(next).neighbours, id),
             "links run both ways");
    }
  }
  insist(is_utf8(drawing_of(map)), "a drawing in UTF-8");
  TomlTable::parse(sheet_of(map, {.terrains = NameList({"sea"})}), "the sheet");
}

}  // namespace
}  // namespace redoubt

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace redoubt;
  std::optional<ConvertedMap> map;
  try {
    map = read_either({reinterpret_cast<const char*>(data), size});
  } catch (const InputError& fault) {
    insist(is_printable(fault.what()), "a printable message");
  }
  if (map) check_map(*map);
  return 0;
}
