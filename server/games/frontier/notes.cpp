#include "server/games/frontier/notes.hpp"

#include "server/games/frontier/combat.hpp"
#include "server/games/frontier/sketch.hpp"
#include "server/games/frontier/supply.hpp"
#include "server/games/frontier/wording.hpp"

namespace redoubt::frontier {
namespace {

/// The piece that a command is for, as it was before the command.
struct Actor {
  Kind kind{};
  PlaceId place = kNowhere;
};

Actor actor_of(const State& state, const Command& command) {
  if (command.pieces.empty()) return {};
  if (const Unit* unit = unit_of(state, state.seat, command.pieces[0]))
    return {unit->kind, unit->place};
  const Building* building = building_of(state, state.seat, command.pieces[0]);
  return building != nullptr ? Actor{building->kind, building->place} : Actor{};
}

std::string exchange_caption(const State& state, std::span<const std::int64_t> numbers) {
  return fmt::format("Send {} {} a turn from {} to {}", numbers[3],
                     key_of(static_cast<Resource>(numbers[2])),
                     state.region_name(static_cast<PlaceId>(numbers[0])),
                     state.region_name(static_cast<PlaceId>(numbers[1])));
}

/// The state is the one after the command.
std::string caption(const Data& data, const State& state, const Command& command, Actor actor) {
  if (command.kind == kPause) return "Pause, and go on with the turn";
  if (command.kind == kExchange) return exchange_caption(state, command.numbers);
  const std::string who =
      fmt::format("{} at {}", data.kinds[actor.kind].name, data.grid.name_of(actor.place));
  const std::string& region = state.region_name(actor.place);
  switch (command.kind) {
    case kAttack:
      return fmt::format("{}: attack {}", who, data.grid.name_of(command.places[0]));
    case kWatch:
      return who + ": watch";
    case kFound:
      return fmt::format("{}: found a centre in {}", who, region);
    case kBuild:
    case kHelp:
      return fmt::format("{}: {} the {} at {}", who, command.kind == kHelp ? "help build" : "build",
                         key_of(building_at(state, command.places[0])->kind),
                         data.grid.name_of(command.places[0]));
    case kProspect:
      return fmt::format("{}: prospect {}", who, region);
    case kRehome:
      return fmt::format("{}: draw supply from {}", who, region);
    case kTrain:
      return fmt::format("{}: train {}", region, key_of(static_cast<Kind>(command.numbers[0])));
    case kUpgrade:
      return fmt::format("{} in {}", name_of(static_cast<Upgrade>(command.numbers[0])), region);
    case kShutDown:
      return who + ": shut down";
    case kReopen:
      return who + ": reopen";
    default:
      if (actor.kind == Kind::kCentre) return region + ": cancel the last trainee";
      return who + (is_unit(actor.kind) ? ": cancel its orders" : ": remove");
  }
}

void add_doubts(const Sketch& sketch, const Command& command, Actor actor,
                std::vector<Note>& notes) {
  const State& state = sketch.state();
  if (command.kind == kAttack) {
    const PlaceId target = command.places[0];
    const Unit& unit = *unit_at(state, actor.place);
    notes.push_back({false, target,
                     fmt::format("A hit on {} does {} damage.", state.land->grid.name_of(target),
                                 damage_of(sketch.data(), unit)),
                     hit_chance(sketch.data(), state, unit, target)});
  } else if (command.kind == kFound) {
    notes.push_back({false, actor.place, "The whole region is charted once its centre stands."});
  } else if (command.kind == kProspect) {
    notes.push_back({false, actor.place, "What it finds is shown once the list is played."});
  }
}

void add_warnings(const Data& data, const State& state, std::vector<Note>& notes) {
  for (const Province& province : state.provinces) {
    const std::string& name = state.region_name(province.centre);
    const int spare = supply_of(data, state, province).spare();
    int coming = 0;
    for (const Kind kind : province.queue) coming += data.kinds[kind].draw;
    if (spare >= coming) continue;
    notes.push_back({true, province.centre,
                     spare < 0 ? fmt::format("{} is short of {} supply.", name, -spare)
                               : fmt::format("{} lacks the supply for its trainees.", name)});
  }
  for (const Building& each : state.buildings) {
    if (each.owner != state.seat || !each.is_site()) continue;
    if (const std::string_view trouble = site_trouble(data, state, each); !trouble.empty()) {
      notes.push_back({true, each.place,
                       fmt::format("{} at {}: {}.", data.kinds[each.kind].name,
                                   data.grid.name_of(each.place), trouble)});
    }
  }
}

}  // namespace

OrRefusal<Plan<Knowledge>> plan_of(const Data& data, const Knowledge& known, Draft draft) {
  Sketch sketch(data, known);
  const State& state = sketch.state();
  std::vector<Note> notes;
  for (std::uint32_t index = 0; index < draft.size(); ++index) {
    const Command& command = draft[index];
    const Actor actor = actor_of(state, command);
    if (Verdict refusal = sketch.apply(command)) {
      refusal->index = index;
      return tl::unexpected(std::move(*refusal));
    }
    if (command.kind == kMove) continue;
    notes.push_back({false, actor.place, caption(data, state, command, actor), {}, index});
    add_doubts(sketch, command, actor, notes);
  }
  add_warnings(data, state, notes);
  if (sketch.has_moved_blind())
    notes.push_back({.text = "A unit's way is not all in sight, so it may stop elsewhere."});
  const auto marching = std::ranges::count_if(
      state.units, [](const Unit& unit) { return !unit.route.empty() && unit.points > 0; });
  if (marching > 0 && !sketch.is_paused()) {
    notes.push_back({.text = fmt::format("{} will follow standing orders as the turn ends.",
                                         counted(marching, "unit"))});
  }
  return Plan<Knowledge>{sketch.known(), std::move(notes)};
}

}  // namespace redoubt::frontier
