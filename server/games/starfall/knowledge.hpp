// What one viewer knows of a match. Its size follows what the viewer has explored.
#pragma once

#include "server/games/starfall/state.hpp"

namespace redoubt::starfall {

struct KnownPlanet {
  Planet planet;
  Seat owner = kNobody;
  int population = 0;
  int bases = 0;
};

struct KnownStar {
  PlaceId id{};
  std::string name;
  std::uint32_t seen_round = 0;  ///< 0 if it is in sight; else its owners are as they were then.
  std::vector<KnownPlanet> planets;  ///< By orbit, the viewer's own among them.

  /// Whoever has the most population here, or kNobody.
  Seat holder() const;
};

struct Knowledge {
  Seat viewer{};
  std::uint32_t round = 1;
  Ending ending = Ending::kNone;
  Census census;
  Empire own;                    ///< Empty for a spectator or the referee.
  std::vector<KnownStar> stars;  ///< Those explored, in order of id.
  /// The others' fleets in sight. The handle of each is kFirstContact plus its position here.
  std::vector<Contact> contacts;
  std::vector<Offer> offers;  ///< Those made last round, to or by the viewer.
  std::vector<Loan> loans;    ///< To or by the viewer.
  std::vector<Pact> pacts;    ///< The viewer's.
  std::vector<MetDesign> met;

  // What a draft has added.
  std::vector<Offer> proposed;
  std::vector<Seat> accepted;
  std::vector<Seat> declined;

  bool has_answered(Seat from) const {
    return std::ranges::count(accepted, from) + std::ranges::count(declined, from) > 0;
  }
};

Knowledge knowledge_of(const Data& data, const State& state, Seat viewer);

/// The offer that `from` has open to `to`, or null.
const Offer* offer_between(std::span<const Offer> offers, Seat from, Seat to);

}  // namespace redoubt::starfall
