#include "server/games/conquest/planner.hpp"

#include <map>
#include <utility>

#include "server/games/conquest/battle.hpp"

namespace redoubt::conquest {
namespace {

constexpr std::int64_t kLandValue = 100;
/// With the draft's, well within what a server takes in one list.
constexpr std::size_t kMostMoves = 300;

class Planner {
 public:
  Planner(const Orders& draft, const Priorities& priorities, Random& random)
      : draft_(draft),
        data_(draft.data()),
        known_(draft.known()),
        priorities_(priorities),
        random_(random),
        unplaced_(draft.unplaced()),
        spare_(data_.graph.size()),
        added_(data_.graph.size()),
        targeted_(data_.graph.size()),
        front_lengths_(data_.seats) {
    for (const PlaceId place : known_.sight) {
      if (is_enemy(place) && std::ranges::any_of(data_.graph.links(place),
                                                 [&](PlaceId next) { return is_friendly(next); }))
        ++front_lengths_[known_.places[place].owner];
      if (!draft.is_own(place)) continue;
      own_.push_back(place);
      spare_[place] = draft.spare(place);
    }
    for (const Order& order : draft.all()) {
      if (order.is_move()) targeted_.add(order.target);
    }
  }

  Commands plan() {
    const std::vector<Aim> aims = ranked_aims();
    const Aim* unmet = nullptr;
    for (const Aim& aim : aims) {
      if (!pursue(aim) && unmet == nullptr) unmet = &aim;
    }
    if (aims.empty()) return least_orders(draft_);
    // What is left over goes towards the best aim that needed too many.
    deploy(source_for(unmet != nullptr ? *unmet : aims.front()), unplaced_);
    for (const PlaceId place : own_) use_spare_armies(place);
    return commands();
  }

 private:
  /// A place to take, or one of its own to hold.
  struct Aim {
    PlaceId place{};
    Armies needed = 1;
    std::int64_t rank = 0;
  };

  bool is_friendly(PlaceId place) const {
    return data_.are_allies(known_.places[place].owner, known_.viewer);
  }
  bool is_enemy(PlaceId place) const {
    return known_.places[place].owner != kNobody && !is_friendly(place);
  }

  /// Those that are seen, and for an enemy a share of its likely income.
  Armies expected_at(PlaceId place) const {
    const auto [owner, armies] = known_.places[place];
    if (!is_enemy(place)) return armies;
    const int income = data_.income + known_.land[owner] / 2;
    return armies + income * priorities_.caution / 100 / std::max(1, front_lengths_[owner]);
  }

  bool is_held_by(const Region& region, Seat seat) const {
    return std::ranges::all_of(region.places, [&](PlaceId place) {
      return known_.places[place].owner == seat ||
             (seat != known_.viewer && !known_.sight.has(place));
    });
  }

  /// The armies that it would take to complete the region, or 0 if an ally is in the way.
  Armies cost_of(const Region& region) const {
    Armies cost = 0;
    for (const PlaceId place : region.places) {
      if (draft_.is_own(place)) continue;
      if (is_friendly(place)) return 0;
      cost += needed_against(data_, expected_at(place));
    }
    return cost;
  }

  /// A sea is worth something only for the land that it leads to.
  std::int64_t value_of_sea(PlaceId sea) const {
    const auto is_new_land = [&](PlaceId next) {
      return data_.land.has(next) && !known_.sight.has(next);
    };
    return std::ranges::any_of(data_.graph.links(sea), is_new_land) ? kLandValue / 10 : 2;
  }

  std::int64_t value_of_taking(PlaceId place, Armies needed) const {
    const auto [owner, armies] = known_.places[place];
    std::int64_t value = data_.land.has(place) ? kLandValue : value_of_sea(place);
    if (is_enemy(place)) {
      value += priorities_.hostility + priorities_.kills * armies +
               priorities_.finishing / std::max(1, known_.land[owner]);
    }
    const Region* region = data_.region_of(place);
    if (region == nullptr) return value;
    if (const Armies cost = cost_of(*region); cost > 0)
      value += needed * priorities_.region * region->bonus / cost;
    if (is_enemy(place) && is_held_by(*region, owner))
      value += std::int64_t{priorities_.breaking} * region->bonus;
    return value;
  }

  /// The spare armies that would hold the place against its strongest neighbour.
  Armies needed_to_hold(PlaceId place) const {
    Armies threat = 0;
    for (const PlaceId next : data_.graph.links(place)) {
      if (is_enemy(next)) threat = std::max(threat, expected_at(next) - 1);
    }
    return threat * data_.attacker_faces / kDieSides;
  }

  std::vector<Aim> ranked_aims() {
    std::vector<Aim> aims;
    const auto add = [&](PlaceId place, Armies needed, std::int64_t value) {
      const auto chance = static_cast<std::int64_t>(random_.below(10));
      aims.push_back({place, needed, value * (100 + chance) / needed});
    };
    PlaceSet listed = targeted_;
    for (const PlaceId place : own_) {
      const Region* region = data_.region_of(place);
      const Armies garrison = priorities_.guarding > 0 ? needed_to_hold(place) : 0;
      if (garrison > 0 && region != nullptr && is_held_by(*region, known_.viewer))
        add(place, garrison, std::int64_t{priorities_.guarding} * region->bonus);
      for (const PlaceId next : data_.graph.links(place)) {
        if (is_friendly(next) || listed.has(next)) continue;
        listed.add(next);
        const Armies needed = needed_against(data_, expected_at(next));
        add(next, needed, value_of_taking(next, needed));
        first_source_.emplace(next, place);
      }
    }
    std::ranges::stable_sort(aims, std::greater(), &Aim::rank);
    return aims;
  }

  PlaceId source_for(const Aim& aim) const {
    if (draft_.is_own(aim.place)) return aim.place;
    PlaceId best = first_source_.at(aim.place);
    for (const PlaceId place : data_.graph.links(aim.place)) {
      if (draft_.is_own(place) && spare_[place] > spare_[best] &&
          data_.graph.linked(place, aim.place))
        best = place;
    }
    return best;
  }

  bool pursue(const Aim& aim) {
    const PlaceId source = source_for(aim);
    const Armies shortfall = std::max<Armies>(0, aim.needed - spare_[source]);
    if (shortfall > unplaced_) return false;
    deploy(source, shortfall);
    if (source == aim.place) {
      spare_[source] -= aim.needed;
    } else {
      send(source, aim.place, aim.needed);
    }
    return true;
  }

  void deploy(PlaceId place, Armies armies) {
    unplaced_ -= armies;
    added_[place] += armies;
    spare_[place] += armies;
  }

  void send(PlaceId from, PlaceId to, Armies armies) {
    if (moves_.size() + draft_.all().size() >= kMostMoves) return;
    spare_[from] -= armies;
    moves_.push_back({from, to, armies});
    targeted_.add(to);
  }

  /// How many links each place is from the nearest enemy, or from land that is still to be taken
  /// and a few links more.
  int distance_to_front(PlaceId place) {
    constexpr int kDetourToEnemy = 2;
    if (to_enemy_.empty()) {
      const Graph& graph = data_.graph;
      to_enemy_ =
          graph.distances(graph.where([&](PlaceId at) { return is_enemy(at); }), data_.passable);
      to_land_ = graph.distances(
          data_.land - graph.where([&](PlaceId at) { return is_friendly(at); }), data_.passable);
    }
    return std::min(to_enemy_[place], to_land_[place] + kDetourToEnemy);
  }

  void use_spare_armies(PlaceId place) {
    const Armies spare = spare_[place];
    if (spare == 0) return;
    const auto links = data_.graph.links(place);
    const bool faces_enemy =
        std::ranges::any_of(links, [&](PlaceId next) { return is_enemy(next); });
    const auto own_attack = std::ranges::find_if(moves_, [&](const Order& order) {
      return order.place == place && is_enemy(order.target) == faces_enemy;
    });
    if (own_attack != moves_.end()) {
      own_attack->armies += std::exchange(spare_[place], 0);
    } else if (faces_enemy) {
      const PlaceId weakest = std::ranges::min(
          links, {}, [&](PlaceId next) { return std::pair(!is_enemy(next), expected_at(next)); });
      if (spare * 100 >= needed_against(data_, expected_at(weakest)) * priorities_.boldness)
        send(place, weakest, spare);
    } else if (priorities_.gathers && !links.empty()) {
      const PlaceId onward = std::ranges::min(links, {}, [&](PlaceId next) {
        return std::pair(distance_to_front(next), !is_friendly(next));
      });
      const bool can_enter = is_friendly(onward) || targeted_.has(onward) ||
                             spare >= needed_against(data_, expected_at(onward));
      if (can_enter && distance_to_front(onward) < distance_to_front(place))
        send(place, onward, spare);
    }
  }

  /// Attacks on an enemy go first, before it can move away or strike.
  Commands commands() {
    Commands commands;
    for (const PlaceId place : own_) {
      if (added_[place] > 0)
        commands.push_back(
            Order{place, kNowhere, draft_.ordered(place, kNowhere) + added_[place]}.command());
    }
    std::ranges::stable_sort(moves_, {},
                             [&](const Order& order) { return !is_enemy(order.target); });
    for (Order& order : moves_) {
      order.armies += draft_.ordered(order.place, order.target);
      commands.push_back(order.command());
    }
    return commands;
  }

  const Orders& draft_;
  const Data& data_;
  const Knowledge& known_;
  const Priorities& priorities_;
  Random& random_;
  std::vector<PlaceId> own_;
  Armies unplaced_;
  IdVector<PlaceId, Armies> spare_;
  IdVector<PlaceId, Armies> added_;
  PlaceSet targeted_;
  IdVector<Seat, int> front_lengths_;        ///< How many of each enemy's places face this team.
  std::map<PlaceId, PlaceId> first_source_;  ///< For each target, a place with a link to it.
  std::vector<Order> moves_;
  IdVector<PlaceId, int> to_enemy_;  ///< These two are worked out when first needed.
  IdVector<PlaceId, int> to_land_;
};

}  // namespace

Commands plan_orders(const Orders& draft, const Priorities& priorities, Random& random) {
  return Planner(draft, priorities, random).plan();
}

Commands least_orders(const Orders& draft) {
  const Knowledge& known = draft.known();
  const auto merit = [&](PlaceId place) {
    const bool is_on_front =
        std::ranges::any_of(draft.data().graph.links(place), [&](PlaceId next) {
          return !draft.data().are_allies(known.places[next].owner, known.viewer);
        });
    return std::pair(is_on_front, draft.staying(place));
  };
  PlaceId best = kNowhere;
  for (const PlaceId place : known.sight) {
    if (draft.is_own(place) && (best == kNowhere || merit(place) > merit(best))) best = place;
  }
  if (draft.unplaced() == 0) return {};
  return {Order{best, kNowhere, draft.ordered(best, kNowhere) + draft.unplaced()}.command()};
}

}  // namespace redoubt::conquest
