// The panels of an empire's View, and the ids and rows by which options find their place in them.
#pragma once

#include "common/view/view.hpp"
#include "server/games/starfall/knowledge.hpp"

namespace redoubt::starfall {

inline constexpr std::int64_t kFreePlanetMark = 0;

/// The catalogue's picture of it.
inline std::uint32_t planet_mark(const Planet& planet) {
  return static_cast<std::uint32_t>(std::clamp<int>(planet.soil - 1, 1, 5));
}

enum Page : std::uint8_t {
  kBudgetPage,
  kSystemsPage,
  kFleetsPage,
  kDesignsPage,
  kResearchPage,
  kOffersPage,  ///< Its first rows are the `offers_to_viewer`.
  kLoansPage,
  kRivalsPage,  ///< A row for each of the `rivals_of` the viewer.
  kRacePage,    ///< A row for each race, while the viewer may choose.
  kGuidePage,
  kFirstTechPage,  ///< One for each Tech, with a row for each level that offers technologies.
  kPages = kFirstTechPage + kAllTechs.size(),
};

/// The row for the pace, and then one for each entry of the queue or for each field of research.
inline constexpr std::uint32_t kPaceRow = 0;
inline constexpr std::uint32_t kAfterPaceRow = 1;

constexpr std::uint32_t yard_page(PlaceId star) { return kPages + 2 * index_of(star); }

/// One row for the whole system, and then one for each of the viewer's colonies there.
constexpr std::uint32_t planets_page(PlaceId star) { return yard_page(star) + 1; }

std::vector<const Offer*> offers_to_viewer(const Knowledge& known);

/// The other empires that are not out.
std::vector<Seat> rivals_of(const Knowledge& known);

/// It could build something, and has not been told to rest.
bool is_idle(const Empire& own, const Yard& yard);

constexpr PieceId yard_handle(PlaceId star) { return PieceId{kFirstYard + index_of(star)}; }

constexpr std::uint32_t percent_of(std::int64_t part, std::int64_t whole) {
  if (whole <= 0) return 0;
  return static_cast<std::uint32_t>(std::clamp<std::int64_t>(part * 100 / whole, 0, 100));
}

/// Each of these adds its panels in order of id, and those of systems come last.
void add_empire_panels(const Data& data, const Knowledge& known, std::vector<Panel>& panels);
void add_deal_panels(const Data& data, const Knowledge& known, std::vector<Panel>& panels);
void add_choice_panels(const Data& data, const Knowledge& known, std::vector<Panel>& panels);
void add_system_panels(const Data& data, const Knowledge& known, std::vector<Panel>& panels);

/// What a yard is doing, in a few words.
std::string yard_in_words(const Data& data, const Empire& empire, const Yard& yard);

}  // namespace redoubt::starfall
