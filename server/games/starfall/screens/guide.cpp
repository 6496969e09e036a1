#include "server/games/starfall/screens/guide.hpp"

#include "server/games/starfall/budget.hpp"
#include "server/games/starfall/fleets.hpp"
#include "server/games/starfall/pacts.hpp"
#include "server/games/starfall/screens/panels.hpp"
#include "server/games/starfall/travel.hpp"

namespace redoubt::starfall {
namespace {

using Step = std::optional<GuideStep>;

class Guide {
 public:
  Guide(const Data& data, const Knowledge& known) : data_(data), known_(known), own_(known.own) {
    const PlaceSet reach = stars_in_range(data, own_);
    for (const KnownStar& star : known.stars) {
      if (!reach.has(star.id)) continue;
      for (const KnownPlanet& planet : star.planets) {
        room_ += planet.owner == kNobody ? 1 : 0;
        if (planet.owner != kNobody && are_hostile(known.pacts, known.viewer, planet.owner))
          enemies_.add(star.id);
      }
    }
    for (const Fleet& fleet : own_.fleets) {
      const Strength strength = strength_of(own_, fleet);
      all_.armed_tonnage += strength.armed_tonnage;
      all_.bays += strength.bays;
      all_.pods += strength.pods;
    }
  }

  /// In the order in which a client stacks them.
  Step for_fleets() const {
    for (const Kind kind : {Kind::kWarfleet, Kind::kSettlers, Kind::kScouts}) {
      for (const Fleet& fleet : own_.fleets) {
        const Strength strength = strength_of(own_, fleet);
        if (!fleet.is_idle() || strength.kind() != kind) continue;
        if (Step step = for_fleet(fleet, strength)) return step;
      }
    }
    return {};
  }

  Step for_reserve() const {
    if (own_.yards.size() < 2) return {};
    const Budget budget = budget_of(data_, known_);
    const auto [slowest, fastest] = std::ranges::minmax_element(own_.yards, {}, &Yard::pace);
    if (budget.reserve < 3 * budget.taxes && budget.reserve + budget.balance() < budget.taxes &&
        fastest->pace > 100)
      return GuideStep{"Save", "The reserve is running low, so slow the shipyards down.",
                       std::nullopt, "All at 100%"};
    if (budget.reserve < 3 * budget.taxes || slowest->pace == 0 || slowest->pace >= 300) return {};
    return GuideStep{"Spend", "A faster pace turns the reserve into ships, at a higher price.",
                     std::nullopt, "All at 300%"};
  }

  Step for_yards() const {
    const auto idle =
        std::ranges::find_if(own_.yards, [&](const Yard& yard) { return is_idle(own_, yard); });
    if (idle == own_.yards.end()) return for_busy_yards();
    const PieceId yard = yard_handle(idle->id);
    if (enemy_nearest(idle->id) == kNowhere || (room_ > all_.pods && own_.colonies.size() < 6))
      return GuideStep{"Build", "Select the idle shipyard, and order a colony ship.", yard,
                       "+ Colony ship"};
    if (std::ranges::count(own_.yards, kNowhere, &Yard::rally) > 1)
      return GuideStep{"Rally", "You have a neighbour. Gather new warships at one star.", yard,
                       "Rally all here"};
    if (has_tonnage_for_each_bay(4))
      return GuideStep{"Troops", "It takes one soldier for each of a planet's people.",
                       std::nullopt, "Idle yards: Transport"};
    return GuideStep{"Arm", "Systems sets every idle shipyard to build until it is stopped.",
                     std::nullopt, "Idle yards: Frigate"};
  }

 private:
  static constexpr std::int64_t kFirstNavy = 30;
  static constexpr std::int64_t kBaysToInvade = 8;

  PlaceId enemy_nearest(PlaceId star) const { return nearest_star(data_, star, enemies_); }

  bool has_tonnage_for_each_bay(std::int64_t tonnage) const {
    return all_.armed_tonnage >= std::max(kFirstNavy, tonnage * all_.bays);
  }

  Step for_fleet(const Fleet& fleet, const Strength& strength) const {
    if (strength.kind() == Kind::kScouts)
      return GuideStep{"Explore", "Select the scouts and press Explore. They go on by themselves.",
                       fleet.id, "Explore"};
    if (strength.pods > 0 && room_ >= all_.pods)
      return GuideStep{"Settle", "Each colony pays taxes, and stretches your fuel range.", fleet.id,
                       "Settle"};
    const PlaceId goal = enemy_nearest(fleet.place);
    if (goal == kNowhere || strength.bays < kBaysToInvade || strength.armed_tonnage < kFirstNavy)
      return {};
    return GuideStep{"Invade",
                     "Point at a star of the enemy's to see your odds, and click it. Warships "
                     "clear the way, and troops take the planets.",
                     fleet.id, goal == fleet.place ? "Invade here" : "", goal};
  }

  Step for_busy_yards() const {
    const bool builds_too_many = std::ranges::any_of(own_.yards, [&](const Yard& yard) {
      if (!yard.repeats || yard.queue.empty()) return false;
      return own_.designs[yard.queue[0].design].is_armed() ? has_tonnage_for_each_bay(6)
                                                           : !has_tonnage_for_each_bay(3);
    });
    if (!builds_too_many) return {};
    return GuideStep{"Change over", "An invasion needs both warships and transports.", std::nullopt,
                     "Stop all repeating"};
  }

  const Data& data_;
  const Knowledge& known_;
  const Empire& own_;
  PlaceSet enemies_{data_.galaxy.stars.size()};  ///< The stars in range with a hostile planet.
  std::int64_t room_ = 0;                        ///< The free planets in range.
  Strength all_;
};

}  // namespace

std::optional<GuideStep> guide_step(const Data& data, const Knowledge& known) {
  if (!data.is_guided || known.viewer != Seat{} || known.ending != Ending::kNone)
    return std::nullopt;
  const Guide guide(data, known);
  for (const auto part : {&Guide::for_fleets, &Guide::for_reserve, &Guide::for_yards}) {
    if (Step step = (guide.*part)()) return step;
  }
  return GuideStep{"Commit",
                   "Orders stand until you change them. Technology, at the top, shows what "
                   "research will bring."};
}

}  // namespace redoubt::starfall
