// A match of Conquest between two rounds, and what one viewer knows of it.
#pragma once

#include "server/games/conquest/data.hpp"

namespace redoubt::conquest {

struct Holding {
  Seat owner = kNobody;
  Armies armies = 0;
  bool operator==(const Holding&) const = default;
};

using Holdings = IdVector<PlaceId, Holding>;

/// How a place was when it last went out of a team's sight.
struct Memory {
  std::uint32_t team = 0;
  PlaceId place{};
  Holding holding;
  std::uint32_t round = 0;
};

struct State {
  std::uint32_t round = 1;
  bool is_over = false;
  Holdings places;
  std::vector<Memory> memories;  ///< At most one for a team and a place. None is ever removed.
};

struct Knowledge {
  Seat viewer{};
  std::uint32_t round = 1;
  Holdings places;  ///< As seen or remembered, and otherwise as neutral places began.
  PlaceSet sight;
  std::vector<Memory> memories;  ///< Of places that are out of sight.
  IdVector<Seat, int> land;      ///< How much each side holds is public.
  Armies income = 0;
};

/// Every place neutral.
Holdings first_holdings(const Data& data);

IdVector<Seat, int> land_counts(const Data& data, const Holdings& places);
Armies income_of(const Data& data, const Holdings& places, Seat seat);
PlaceSet sight_of(const Data& data, const Holdings& places, Seat viewer);

Knowledge knowledge_of(const Data& data, const State& state, Seat viewer);
State guess_state(const Data& data, const Knowledge& known, Random& random);

Save save_of(const State& state);
State state_of(const Data& data, const Save& save);
std::optional<std::string> broken_rule(const Data& data, const State& state);

}  // namespace redoubt::conquest
