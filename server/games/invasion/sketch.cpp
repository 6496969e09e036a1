#include "server/games/invasion/sketch.hpp"

#include <algorithm>
#include <limits>

#include "server/games/invasion/cards.hpp"
#include "server/games/invasion/lasers.hpp"
#include "server/games/invasion/movement.hpp"
#include "server/games/invasion/regroup.hpp"
#include "server/games/invasion/reinforce.hpp"

namespace redoubt::invasion {
namespace {

struct OrderRule {
  Phase phase;
  CommandForm shape;
  Verdict (*apply)(Sketch&, const Command&);
};

constexpr std::size_t kAnyNumber = std::numeric_limits<std::size_t>::max();

/// In the order of Order.
constexpr std::array<OrderRule, 6> kOrderRules = {{
    {Phase::kReinforce,
     {{1, 1}, {1, 1}, {0, 1}, "A placement names one piece, one place and at most one card."},
     try_placement},
    {Phase::kReinforce,
     {{1, 1}, {1, 1}, {1, 1}, "A redeployment names one unit, one place and one card."},
     try_placement},
    {Phase::kReinforce,
     {{0, 0}, {1, 1}, {1, 1}, "A strike names one place and one card."},
     try_strike},
    {Phase::kMove,
     {{1, 2}, {1, kAnyNumber}, {0, 0}, "A move names one unit, at most one passenger and a route."},
     try_move},
    {Phase::kMove, {{1, 1}, {1, 1}, {0, 0}, "A shot names one laser and one place."}, try_fire},
    {Phase::kRegroup,
     {{1, 1}, {1, 1}, {0, 0}, "An order to stay names one unit and the place it is in."},
     try_stay},
}};

Verdict check_pieces(const Sketch& sketch, const Command& command) {
  for (const PieceId& handle : command.pieces) {
    if (index_of(handle) == 0 || index_of(handle) > sketch.known.army.size()) {
      if (shows_foreign(sketch.data, sketch.known, handle)) {
        return refuse("not_yours", "That piece belongs to another side.");
      }
      return refuse("unknown_piece", "You have no such piece.");
    }
    const bool repeated = &handle != command.pieces.data() && handle == command.pieces[0];
    if (!sketch.is_free(handle) || repeated) {
      return refuse("already_ordered", "That {} already has an order; each piece gets one.",
                    sketch.data.name(sketch.piece(handle).kind));
    }
  }
  return std::nullopt;
}

Verdict check_places(const Sketch& sketch, const Command& command) {
  for (const PlaceId place : command.places) {
    if (sketch.data.graph.has(place)) continue;
    if (index_of(place) < sketch.data.places_and_trays()) {
      return refuse("back_to_staging",
                    "Nothing goes back to staging or the reserve; choose a place on the board.");
    }
    return refuse("unknown_place", "There is no place {}.", index_of(place));
  }
  return std::nullopt;
}

}  // namespace

Sketch::Sketch(const Data& fixed, Knowledge before)
    : data(fixed), known(std::move(before)), aimed(data.graph.size()) {
  if (known.phase != Phase::kSetup && known.phase != Phase::kReinforce) return;
  grants = grants_of(data, known);
  for (const CardId card : hand_of(known.cards)) {
    if (data.cards[card].effect == Card::Effect::kStrike) strikes.push_back(card);
  }
}

std::vector<PieceId> Sketch::free_pieces() const {
  std::vector<PieceId> handles;
  handles.reserve(known.army.size());
  for (std::size_t index = 0; index < known.army.size(); ++index) {
    if (!ordered[index]) handles.push_back(own_handle(index));
  }
  return handles;
}

void Sketch::send(PieceId handle, PlaceId to) {
  const std::size_t index = index_of(handle) - 1;
  ordered.set(index);
  if (known.phase == Phase::kMove) known.army[index].origin = known.army[index].place;
  known.field.shift(known.army[index], to);
}

void Sketch::take(PlaceId place) {
  known.field.owners[place] = seat();
  known.field.stacks[foe_of(team_of(seat()))][place] = {};
  known.sight.add(place);
  known.seen_round[place] = 0;
}

std::uint32_t Sketch::last_command_to(PlaceId place) const {
  const auto last = std::find(targets.rbegin(), targets.rend(), place);
  return static_cast<std::uint32_t>(targets.rend() - last - 1);
}

Verdict Sketch::apply(const Command& command) {
  if (command.kind >= kOrderRules.size()) {
    return refuse("unknown_command", "There is no command of kind {}.", command.kind);
  }
  const OrderRule& rule = kOrderRules[command.kind];
  const bool sets_up = known.phase == Phase::kSetup && command.kind == index_of(Order::kPlace);
  if (rule.phase != known.phase && !sets_up) {
    return refuse("wrong_decision", "That command has no part in this decision.");
  }
  if (Verdict refusal = check_form(command, rule.shape)) return refusal;
  if (Verdict refusal = check_pieces(*this, command)) return refusal;
  if (Verdict refusal = check_places(*this, command)) return refusal;
  if (Verdict refusal = rule.apply(*this, command)) return refusal;
  targets.push_back(command.places.back());
  return std::nullopt;
}

OrRefusal<Sketch> Sketch::after(const Data& data, const Knowledge& known, Draft draft) {
  OrRefusal<Sketch> sketch(tl::in_place, data, known);
  for (const Command& command : draft) {
    if (Verdict refusal = sketch->apply(command)) {
      refusal->index = static_cast<std::uint32_t>(sketch->targets.size());
      return tl::unexpected(std::move(*refusal));
    }
  }
  return sketch;
}

Verdict Sketch::unfinished() const {
  switch (known.phase) {
    case Phase::kSetup:
    case Phase::kReinforce:
      return unplaced_pieces(*this);
    case Phase::kMove:
      return exceeds_stack_limit(*this);
    case Phase::kRegroup:
      return bombers_left_alone(*this);
    case Phase::kOver:
      break;
  }
  return std::nullopt;
}

Refusal too_many(const Data& data, PlaceId place, int units) {
  return refuse("stack_limit", "{} would hold {} units; the limit is {}.", data.name(place), units,
                data.stack_limit);
}

}  // namespace redoubt::invasion
