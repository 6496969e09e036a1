#include "server/games/invasion/knowledge.hpp"

#include "server/games/invasion/cards.hpp"

namespace redoubt::invasion {
namespace {

constexpr std::uint32_t kOrdinals = kMostOfAKind + 1;
constexpr std::uint32_t kFirstForeignHandle = 1024;
static_assert(kFirstForeignHandle > kKinds * kMostOfAKind);

/// Adds what a player's team sees and remembers to a Knowledge that has no pieces yet.
void learn_field(const Data& data, const State& state, const Field& truth, Knowledge& known) {
  const Team team = team_of(known.viewer);
  const Team foe = foe_of(team);
  known.sight = sight_of(data, truth, team);
  for (const PlaceId place : data.graph.places()) {
    known.field.stacks[team][place] = truth.stacks[team][place];
    if (known.sight.has(place)) {
      known.field.stacks[foe][place] = truth.stacks[foe][place];
    } else {
      known.field.stacks[foe][place] = state.memory[team][place].stack;
      known.seen_round[place] = state.memory[team][place].round;
    }
  }
  for (const PlaceId tray : {data.sides[known.viewer].staging, data.sides[known.viewer].fallen}) {
    known.field.stacks[team][tray] = truth.stacks[team][tray];
  }
}

}  // namespace

PlaceSet sight_of(const Data& data, const Field& truth, Team team) {
  const Graph& graph = data.graph;
  if (!data.fog) return graph.where([](PlaceId) { return true; });
  PlaceSet held(graph.size());
  PlaceSet standing(graph.size());
  PlaceSet air(graph.size());
  for (const PlaceId place : graph.places()) {
    if (team_of(truth.owners[place]) == team) held.add(place);
    const Stack& stack = truth.stacks[team][place];
    if (stack.side == kNobody) continue;
    standing.add(place);
    if (stack.force.of(Class::kAir) > 0) air.add(place);
  }
  for (int link = 0; link < data.air_sight; ++link) air = graph.around(air);
  return graph.around(held) | standing | air;
}

Knowledge knowledge_of(const Data& data, const State& state, Seat viewer) {
  const bool sees_all = viewer == kReferee || state.phase == Phase::kOver;
  const bool plays = data.sides.has(viewer);
  Field truth = field_of(data, state);

  Knowledge known{static_cast<const Standing&>(state), viewer};
  known.seen_round.resize(data.graph.size());
  known.sight = known.vacant = PlaceSet(data.graph.size());
  if (plays) {
    const auto army = army_of(data, state, viewer);
    known.army.assign(army.begin(), army.end());
  }
  if (sees_all || viewer == kDefender) {
    known.cards = state.cards;
    if (state.phase == Phase::kReinforce) known.vacant = vacant_for_hand(data, state.cards, truth);
  }
  if (sees_all) {
    known.sight = data.graph.where([](PlaceId) { return true; });
    known.field = std::move(truth);
    return known;
  }
  known.field.owners = state.owners;
  for (const Team team : kTeams) known.field.stacks[team].resize(data.places_and_trays());
  if (plays) {
    learn_field(data, state, truth, known);
  } else {
    known.lasers_destroyed = {};
  }
  return known;
}

PieceId foreign_handle(PlaceId place, Seat side, Kind kind, std::uint32_t ordinal) {
  const std::size_t group =
      (index_of(place) * kMostSides + index_of(side)) * kKinds + index_of(kind);
  return static_cast<PieceId>(kFirstForeignHandle + group * kOrdinals + ordinal);
}

bool shows_foreign(const Data& data, const Knowledge& known, PieceId handle) {
  if (index_of(handle) < kFirstForeignHandle) return false;
  const std::uint32_t number = index_of(handle) - kFirstForeignHandle;
  const std::uint32_t group = number / kOrdinals;
  const auto kind = static_cast<Kind>(group % kKinds);
  const auto side = static_cast<Seat>(group / kKinds % kMostSides);
  const auto place = static_cast<PlaceId>(group / kKinds / kMostSides);
  if (side == known.viewer || index_of(place) >= data.places_and_trays()) return false;
  const Stack& stack = known.field.stacks[team_of(side)][place];
  return stack.side == side && number % kOrdinals < stack.force[kind];
}

}  // namespace redoubt::invasion
