// Invents names for stars.
#include <unordered_set>

#include "common/base/random.hpp"
#include "common/galaxy/galaxy.hpp"

namespace redoubt {
namespace {

// Each part but the last ends in a consonant and each but the first opens with a vowel, so any
// that follow each other can be said.
constexpr auto kStarOpenings = std::to_array<std::string_view>(
    {"Ach",  "Adh", "Alk", "Alm",  "Ant", "Arc", "Az",   "Bel", "Cal", "Cap",  "Cer", "Cyg",
     "Del",  "Den", "Dor", "Drac", "Elt", "Er",  "Fom",  "Gal", "Had", "Hel",  "Hyd", "Iz",
     "Jan",  "Kel", "Kor", "Lyr",  "Mar", "Men", "Mir",  "Nav", "Nem", "Oph",  "Pav", "Phaed",
     "Quel", "Rig", "Sab", "Sar",  "Syr", "Tal", "Thub", "Ul",  "Vel", "Vind", "Xan", "Zos"});
constexpr auto kStarMiddles =
    std::to_array<std::string_view>({"ab", "al", "ar", "ed", "el", "em", "er", "il", "ol", "or"});
constexpr auto kStarEndings = std::to_array<std::string_view>(
    {"a",   "ae", "ak",  "ani", "ara", "ath", "ea",  "eb",  "ella", "eon", "era", "es",
     "eth", "ia", "ion", "is",  "ix",  "o",   "ona", "ora", "os",   "ula", "une", "yx"});

}  // namespace

std::vector<std::string> star_names(std::size_t count, std::uint64_t seed) {
  Random random(seed);
  std::unordered_set<std::string> taken(count);
  std::vector<std::string> names;
  names.reserve(count);
  for (std::size_t tries = 0; names.size() < count;) {
    std::string name(random.pick(kStarOpenings));
    // Names grow longer as the short ones run out.
    for (std::size_t more = (tries + random.below(4)) / 3; more > 0; --more) {
      name += random.pick(kStarMiddles);
    }
    name += random.pick(kStarEndings);
    const bool is_new = taken.insert(name).second;
    tries = is_new ? 0 : tries + 1;
    if (is_new) names.push_back(std::move(name));
  }
  // Otherwise the long names would all be at one end of the galaxy.
  random.shuffle(names);
  return names;
}

}  // namespace redoubt
