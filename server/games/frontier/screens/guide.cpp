#include "server/games/frontier/screens/guide.hpp"

#include "server/games/frontier/construction.hpp"
#include "server/games/frontier/supply.hpp"
#include "server/games/frontier/training.hpp"

namespace redoubt::frontier {
namespace {

using Step = std::optional<GuideStep>;

class Guide {
 public:
  Guide(const Data& data, const Knowledge& known)
      : data_(data), known_(known), state_(known.seen), capital_(state_.provinces.front()) {}

  Step for_scout() const {
    const Unit* scout = idle(Kind::kScout);
    if (scout == nullptr || state_.round > 1) return {};
    return GuideStep{"Explore",
                     "Select the scout and press Explore. It goes on by itself each turn.",
                     scout->id, "Explore"};
  }

  Step for_settler() const {
    const Unit* settler = idle(Kind::kSettler);
    if (settler == nullptr || state_.provinces.size() > 1) return {};
    if (!check_found(data_, state_, *settler)) {
      return GuideStep{"Found a centre", "Its region is then yours, with a stock of its own.",
                       settler->id, "Found"};
    }
    if (settler->points == 0) return {};
    return GuideStep{"Settle", "Each region takes one centre. Send the settler over the border.",
                     settler->id, "", data_.guide_settles};
  }

  Step for_worker() const {
    const Unit* worker = idle(Kind::kWorker);
    if (worker == nullptr || worker->points == 0) return {};
    if (count(Kind::kExtractor) == 0) {
      return GuideStep{"Mine ore",
                       "Soldiers cost ore. Have the worker build an extractor on a deposit.",
                       worker->id, "Extract ore"};
    }
    if (count(Kind::kFarm) == 0) {
      return GuideStep{"Farm", "A unit without supply cannot fire. Farms give supply.", worker->id,
                       "Build a farm"};
    }
    if (!known_.memory().regions[state_.region_of(worker->place)].is_prospected) {
      return GuideStep{"Prospect", "Copper pays for kits and guns, and is always hidden.",
                       worker->id, "Prospect"};
    }
    if (count(Kind::kExtractor) == 1 &&
        state_.land->deposits.end() !=
            std::ranges::find(state_.land->deposits, Resource::kCopper, &Deposit::resource))
      return GuideStep{"Mine copper", "Build an extractor on it.", worker->id, "Extract copper"};
    if (count(Kind::kFarm) > 1) return {};
    return GuideStep{"Farm", "An army needs more than one farm.", worker->id, "Build a farm"};
  }

  Step for_centre() const {
    const PieceId centre = building_handle(capital_.centre);
    if (capital_.level(Upgrade::kCentre) == 0 && count(Kind::kInfantry) >= kForTheCamp &&
        !check_upgrade(data_, state_, capital_, Upgrade::kCentre)) {
      return GuideStep{"Upgrade", "A barracks trains faster, and can give infantry a kit.", centre,
                       "Upgrade the centre"};
    }
    if (!capital_.queue.empty() ||
        supply_of(data_, state_, capital_).spare() < data_.kinds[Kind::kInfantry].draw)
      return {};
    if (data_.has(kGrenadier) && !check_training(data_, state_, capital_, kGrenadier))
      return GuideStep{"Kits", "Grenadiers are the best against a garrison.", centre,
                       "Train grenadier"};
    if (count(Kind::kInfantry) >= kForTheCamp ||
        check_training(data_, state_, capital_, {Kind::kInfantry}))
      return {};
    return GuideStep{"Train", "Select your centre, and train infantry.", centre, "Train infantry"};
  }

  Step for_army() const {
    const Unit* soldier = first_where(state_.units, [&](const Unit& unit) {
      return unit.owner == known_.viewer && unit.kind == Kind::kInfantry &&
             unit.task == Task::kNone && unit.route.empty() && unit.points > 0;
    });
    if (soldier == nullptr || count(Kind::kInfantry) < kForTheCamp) return {};
    const auto& seen = known_.memory().buildings;
    if (std::ranges::count(seen, Kind::kCamp, &Building::kind) > 0) {
      return GuideStep{"Pirates",
                       "March on their camp for its loot. Select group sends all who stand near.",
                       soldier->id, "March on the camp"};
    }
    if (std::ranges::count(seen, Kind::kCentre, &Building::kind) == 0) {
      return GuideStep{"Find the enemy", "Its centre is in the east.", soldier->id, "Explore"};
    }
    return GuideStep{
        "Attack", "Take the enemy's centre to win. Fire from two sides breaks a defender's morale.",
        soldier->id, "March on"};
  }

 private:
  static constexpr int kForTheCamp = 3;
  static constexpr Recruit kGrenadier{Kind::kInfantry, Kit::kGrenades};

  const Unit* idle(Kind kind) const {
    return first_where(state_.units, [&](const Unit& unit) {
      return unit.owner == known_.viewer && unit.kind == kind && !unit.has_orders();
    });
  }

  std::ptrdiff_t count(Kind kind) const {
    const auto is_one = [&](const auto& piece) {
      return piece.owner == known_.viewer && piece.kind == kind;
    };
    return std::ranges::count_if(state_.units, is_one) +
           std::ranges::count_if(state_.buildings, is_one);
  }

  const Data& data_;
  const Knowledge& known_;
  const State& state_;
  const Province& capital_;
};

}  // namespace

std::optional<GuideStep> guide_step(const Data& data, const Knowledge& known) {
  if (data.guide_settles == kNowhere || known.viewer != Seat{} || known.sees_all ||
      known.seen.provinces.empty())
    return std::nullopt;
  const Guide guide(data, known);
  for (const auto part : {&Guide::for_scout, &Guide::for_settler, &Guide::for_worker,
                          &Guide::for_centre, &Guide::for_army}) {
    if (Step step = (guide.*part)()) return step;
  }
  return GuideStep{"End the turn",
                   "Units keep their orders. If one sights a threat the turn stops, so that you "
                   "can think again."};
}

}  // namespace redoubt::frontier
