// Makes up a State that agrees with what a viewer knows, for bots that look ahead.
#include "server/games/invasion/cards.hpp"
#include "server/games/invasion/knowledge.hpp"

namespace redoubt::invasion {
namespace {

/// Deals out the pieces of one army that is not the viewer's.
class Dealer {
 public:
  Dealer(const Data& data, const Knowledge& known, State& state, Seat side, Random& random)
      : data_(data), known_(known), side_(side), random_(random) {
    for (Piece& piece : army_of(data, state, side)) left_.push_back(&piece);
    random.shuffle(left_);
    hidden_ = held_by(data, known.field, side) - known.sight;
    dealt_.resize(data.places_and_trays());
  }

  void deal() {
    for (const PlaceId place : IdRange<PlaceId>(data_.places_and_trays())) {
      if (known_.sight.has(place) || !data_.graph.has(place)) deal_stack(place);
    }
    if (known_.phase == Phase::kSetup) return;
    // A card shows the defender which of its places are empty, and so which are not.
    if (!known_.cards.empty() && known_.phase == Phase::kReinforce) {
      hidden_ -= known_.vacant;
      for (const PlaceId place : reach_of_hand(data_, known_.cards) & hidden_) fill(place, 1);
    }
    keep_back_pool();
    for (const PlaceId place : hidden_) deal_stack(place);
    for (const PlaceId city : hidden_& data_.cities) {
      if (known_.seen_round[city] == 0) fill(city, data_.setup_per_city);
    }
    for (const PlaceId zone : hidden_& data_.sides[side_].zones) {
      if (known_.seen_round[zone] == 0 && has_landed()) fill(zone, random_.chance(50) ? 1 : 0);
    }
    for (Piece* piece : left_) piece->place = data_.sides[side_].fallen;
  }

 private:
  template <class Test>
  bool deal_one(PlaceId place, Test test) {
    const auto found = std::ranges::find_if(left_, [&](Piece* piece) { return test(piece->kind); });
    if (found == left_.end()) return false;
    (*found)->place = place;
    ++dealt_[place][(*found)->kind];
    left_.erase(found);
    return true;
  }

  void deal_stack(PlaceId place) {
    const Stack& stack = known_.field.stacks[team_of(side_)][place];
    if (stack.side != side_) return;
    for (const Kind kind : IdRange<Kind>(kKinds)) {
      for (int count = 0; count < stack.force[kind]; ++count) {
        const bool full = kind != Kind::kLaser && dealt_[place].units() >= data_.stack_limit;
        if (hidden_.has(place) && full) break;
        deal_one(place, [&](Kind other) { return other == kind; });
      }
    }
  }

  void fill(PlaceId place, int units) {
    const auto is_unit = [](Kind kind) { return kind != Kind::kLaser; };
    while (dealt_[place].units() < units && deal_one(place, is_unit)) {
    }
  }

  int waves_landed() const {
    const bool this_round = has_turn(data_, known_, side_)
                                ? known_.phase != Phase::kReinforce
                                : known_.turn == kDefender || known_.turn > side_;
    return static_cast<int>(known_.round) - (this_round ? 0 : 1);
  }
  bool has_landed() const { return waves_landed() > 0; }

  /// Leaves in staging what an invader cannot have landed yet.
  void keep_back_pool() {
    if (side_ == kDefender) return;
    const int landed =
        has_landed() ? data_.first_wave.units() + (waves_landed() - 1) * data_.later_waves : 0;
    const SideData& side = data_.sides[side_];
    fill(side.staging, side.army.units() - landed);
  }

  const Data& data_;
  const Knowledge& known_;
  Seat side_;
  Random& random_;
  std::vector<Piece*> left_;
  PlaceSet hidden_;
  IdVector<PlaceId, Force> dealt_;
};

}  // namespace

State guess_state(const Data& data, const Knowledge& known, Random& random) {
  State state = opening_state(data);
  static_cast<Standing&>(state) = static_cast<const Standing&>(known);
  state.owners = known.field.owners;
  if (!known.cards.empty()) state.cards = known.cards;
  for (const Seat side : data.sides.ids()) {
    if (side == known.viewer) {
      std::ranges::copy(known.army, army_of(data, state, side).begin());
    } else {
      Dealer(data, known, state, side, random).deal();
    }
  }
  if (!data.sides.has(known.viewer)) return state;
  const Team team = team_of(known.viewer);
  for (const PlaceId place : data.graph.places()) {
    state.memory[team][place] = {known.field.stacks[foe_of(team)][place],
                                 known.sight.has(place) ? known.round : known.seen_round[place]};
  }
  return state;
}

}  // namespace redoubt::invasion
