#include "server/games/invasion/options.hpp"

#include <algorithm>

#include "server/games/invasion/lasers.hpp"
#include "server/games/invasion/move_options.hpp"
#include "server/games/invasion/movement.hpp"
#include "server/games/invasion/notes.hpp"
#include "server/games/invasion/regroup.hpp"
#include "server/games/invasion/reinforce.hpp"

namespace redoubt::invasion {
namespace {

/// Answers, for one piece after another, whether it has an option.
class Readiness {
 public:
  explicit Readiness(const Sketch& sketch) : sketch_(sketch) {
    if (sketch.known.phase == Phase::kRegroup) {
      survivors_ = survivors_of(sketch.data, sketch.known.field, sketch.known.army);
    }
    lasers_have_target_ = sketch.known.phase == Phase::kMove && sketch.seat() == kDefender &&
                          !laser_targets(sketch).empty();
  }

  bool operator()(PieceId handle) const {
    const Piece& piece = sketch_.piece(handle);
    const Data& data = sketch_.data;
    if (sketch_.known.phase == Phase::kRegroup) {
      return may_stay(survivors_, piece) &&
             staying_in(sketch_, piece.place).units() < data.stack_limit;
    }
    if (sketch_.known.phase == Phase::kMove) {
      if (!data.graph.has(piece.place)) return false;
      return piece.kind == Kind::kLaser ? lasers_have_target_ : has_somewhere_to_go(piece);
    }
    return std::ranges::any_of(
        sketch_.grants, [&](const Grant& grant) { return can_place(sketch_, grant, piece); });
  }

 private:
  bool has_somewhere_to_go(const Piece& unit) const {
    const auto will_do = [&](PlaceId place) {
      return sketch_.data.sides[unit.side].open.has(place) && may_stop(sketch_, unit.kind, place);
    };
    // Nearly every unit can stop in an adjacent place, which saves the search.
    if (std::ranges::any_of(sketch_.data.graph.links(unit.place), will_do)) return true;
    const Routes routes = routes_of(sketch_, unit);
    for (const PlaceId place : routes.reached()) {
      if (will_do(place)) return true;
    }
    return false;
  }

  const Sketch& sketch_;
  IdVector<PlaceId, Force> survivors_;
  bool lasers_have_target_ = false;
};

Force force_of(const Sketch& sketch, Selection selection) {
  Force force;
  for (const PieceId handle : selection) ++force[sketch.piece(handle).kind];
  return force;
}

void offer_strikes(const Sketch& sketch, std::vector<Option>& options) {
  for (const CardId card : sketch.strikes) {
    for (const PlaceId place : sketch.data.cards[card].area) {
      if (!can_strike(sketch, card, place)) continue;
      options.push_back({{strike_command(card, place)}, place, sketch.data.cards[card].name});
    }
  }
}

/// As many of the selection as the grant allows and each place has room for.
void offer_placements(const Sketch& sketch, const Grant& grant, Selection selection,
                      std::vector<Option>& options) {
  for (const PlaceId place : *grant.area) {
    Grant rest = grant;
    rest.left = std::min(rest.left, room_for(sketch, grant, place));
    Commands commands;
    for (const PieceId handle : selection) {
      const Piece& piece = sketch.piece(handle);
      if (piece.place == place || !covers(sketch.data, rest, piece)) continue;
      --rest.left;
      --rest.quota[piece.kind];
      commands.push_back(placement(grant, handle, place));
    }
    if (commands.empty()) continue;
    std::string label = partial_label(grant.card ? sketch.data.cards[*grant.card].name : "Place",
                                      commands.size(), selection.size());
    options.push_back({std::move(commands), place, std::move(label)});
  }
}

void offer_shots(const Sketch& sketch, PieceId laser, std::vector<Option>& options) {
  const Shot shot = laser_shot(sketch.data, sketch.known.cards);
  for (const PlaceId place : laser_targets(sketch)) {
    // Where an attack is planned, the odds that matter are that attack's.
    const Force& attackers = sketch.own(place);
    options.push_back({{fire_command(laser, place)},
                       place,
                       "Fire",
                       attackers.can_take_ground() ? attack_odds(sketch, place, attackers, true)
                                                   : shot_odds(shot)});
  }
}

void offer_stay(const Sketch& sketch, Selection selection, std::vector<Option>& options) {
  const auto survivors = survivors_of(sketch.data, sketch.known.field, sketch.known.army);
  const PlaceId place = sketch.piece(selection[0]).place;
  Option option{{}, place, "Stay"};
  for (const PieceId handle : selection) {
    const Piece& unit = sketch.piece(handle);
    if (unit.place != place || !may_stay(survivors, unit)) return;
    option.commands.push_back(stay_command(handle, place));
  }
  const Force staying = staying_in(sketch, place);
  const Force joining = force_of(sketch, selection);
  if (staying.units() + joining.units() > sketch.data.stack_limit) return;
  option.provisional = !staying.can_take_ground() && !joining.can_take_ground();
  options.push_back(std::move(option));
}

bool all_free_and_distinct(const Sketch& sketch, Selection selection) {
  Picked met;
  for (const PieceId handle : selection) {
    if (!sketch.is_free(handle) || met[index_of(handle) - 1]) return false;
    met.set(index_of(handle) - 1);
  }
  return true;
}

std::vector<Option> offers(const Sketch& sketch, Selection selection) {
  std::vector<Option> options;
  if (!all_free_and_distinct(sketch, selection)) return options;
  if (selection.empty()) {
    offer_strikes(sketch, options);
  } else if (sketch.known.phase == Phase::kRegroup) {
    offer_stay(sketch, selection, options);
  } else if (sketch.known.phase != Phase::kMove) {
    for (const Grant& grant : sketch.grants) offer_placements(sketch, grant, selection, options);
  } else if (const Piece& first = sketch.piece(selection[0]);
             selection.size() > 1 || first.kind != Kind::kLaser) {
    offer_moves(sketch, selection, options);
  } else if (sketch.data.graph.has(first.place)) {
    offer_shots(sketch, selection[0], options);
  }
  return options;
}

}  // namespace

Options options_of(const Sketch& sketch, Selection selection) {
  Options options{sketch.free_pieces(), offers(sketch, selection)};
  const Readiness is_ready(sketch);
  std::erase_if(options.ready, [&](PieceId handle) { return !is_ready(handle); });
  return options;
}

bool has_choice(const Sketch& sketch) {
  const Readiness is_ready(sketch);
  return std::ranges::any_of(sketch.free_pieces(), std::cref(is_ready)) ||
         !offers(sketch, {}).empty();
}

}  // namespace redoubt::invasion
