#include "server/games/frontier/screens/notes.hpp"

#include "server/games/frontier/combat.hpp"
#include "server/games/frontier/muster.hpp"
#include "server/games/frontier/screens/wording.hpp"
#include "server/games/frontier/sketch.hpp"
#include "server/games/frontier/standing_orders.hpp"
#include "server/games/frontier/supply.hpp"
#include "server/games/frontier/training.hpp"

namespace redoubt::frontier {
namespace {

/// The piece that a command is for, as it was before the command.
struct Actor {
  Kind kind{};
  PlaceId place = kNowhere;
  Kit kit{};
};

Actor actor_of(const State& state, const Command& command) {
  if (command.pieces.empty()) return {};
  if (const Unit* unit = unit_of(state, state.seat, command.pieces[0]))
    return {unit->kind, unit->place, unit->kit};
  const Building* building = building_of(state, state.seat, command.pieces[0]);
  return building != nullptr ? Actor{building->kind, building->place} : Actor{};
}

std::string exchange_caption(const State& state, std::span<const std::int64_t> numbers) {
  return fmt::format("Send {} {} a turn from {} to {}", numbers[3],
                     key_of(static_cast<Resource>(numbers[2])),
                     state.region_name(static_cast<PlaceId>(numbers[0])),
                     state.region_name(static_cast<PlaceId>(numbers[1])));
}

std::string muster_caption(const Data& data, const Command& command, const std::string& who) {
  if (command.kind == kTrain)
    return "Buy: " + lower_case(name_of(data, recruit_of(data, command).value_or(Recruit{})));
  if (command.kind == kCancel) return who + ": dismiss";
  if (command.kind == kMove) return who + ": place";
  return command.kind == kLayTrap ? "Lay a trap" : "Lift a trap";
}

/// The state is the one after the command.
std::string caption(const Data& data, const State& state, const Command& command, Actor actor) {
  if (command.kind == kPause) return "Pause, and go on with the turn";
  if (command.kind == kExchange) return exchange_caption(state, command.numbers);
  if (command.kind == kChoose) return "Lead the " + faction_of(data, state, state.seat).name;
  const Recruit recruit{actor.kind, actor.kit};
  const std::string& who = name_of(data, recruit);
  if (state.is_mustering) return muster_caption(data, command, who);
  const Memory& memory = state.memories[state.seat];
  const std::string region = where_is(state, memory, actor.place);
  switch (command.kind) {
    case kAttack: {
      const Unit* victim = unit_at(state, command.places[0]);
      return fmt::format("{}: attack {}", who,
                         victim != nullptr
                             ? "the " + lower_case(name_of(data, {victim->kind, victim->kit}))
                             : objective_name(state, memory, command.places[0]));
    }
    case kWatch:
      return who + ": watch";
    case kFound:
      return fmt::format("{}: found a centre in {}", who, region);
    case kBuild:
    case kHelp:
      return fmt::format("{}: {} the {} in {}", who, command.kind == kHelp ? "help build" : "build",
                         key_of(building_at(state, command.places[0])->kind),
                         state.region_name(command.places[0]));
    case kBoard:
      return who + ": board the dirigible";
    case kLand:
      return fmt::format("{}: land in {}", who, where_is(state, memory, command.places[0]));
    case kLayTrap:
      return who + ": lay a trap";
    case kClearTrap:
      return who + ": clear a trap";
    case kExplore:
      return who + ": explore";
    case kMarch:
      return fmt::format("{}: march on {}", who, objective_name(state, memory, command.places[0]));
    case kRally:
      if (command.numbers[0] < 0) return region + ": no rally point";
      return fmt::format("{}: rally in {}", region,
                         where_is(state, memory, static_cast<PlaceId>(command.numbers[0])));
    case kImprove:
      return region + ": improve an extractor";
    case kProspect:
      return fmt::format("{}: prospect {}", who, region);
    case kRehome:
      return fmt::format("{}: draw supply from {}", who, region);
    case kTrain:
      return fmt::format("{}: train {}", region,
                         lower_case(name_of(data, recruit_of(data, command).value_or(Recruit{}))));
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
  if (command.kind == kAttack &&
      is_sure_capture(state, *unit_at(state, actor.place), command.places[0])) {
    notes.push_back({false, command.places[0], "It has no garrison, so this takes it.", 100});
  } else if (command.kind == kAttack) {
    const PlaceId target = command.places[0];
    const Shot shot =
        shot_at(sketch.data(), state, *unit_at(state, actor.place), actor.place, target);
    notes.push_back({false, target,
                     fmt::format("A hit does {} damage{}.", shot.damage,
                                 shot.is_crossfire ? ", as crossfire" : ""),
                     shot.chance});
  } else if (command.kind == kFound) {
    notes.push_back({false, actor.place, "The whole region is charted once its centre stands."});
  } else if (command.kind == kProspect) {
    notes.push_back({false, actor.place, "What it finds is shown once the list is played."});
  }
}

void add_warnings(const Data& data, const State& state, std::vector<Note>& notes) {
  if (state.is_mustering && !has_armed_units(data, state, state.seat))
    notes.push_back(
        {.warning = true, .text = "With no armed unit you will get the standard squad."});
  const auto supplies = supplies_of(data, state, state.seat);
  int skilled = skilled_manpower(data, state, state.seat).spare();
  for (const Province& province : state.provinces) {
    const std::string& name = state.region_name(province.centre);
    const int spare = supplies[state.region_of(province.centre)].spare();
    int coming = 0;
    for (const Trainee& trainee : province.queue) {
      coming += data.kinds[trainee.kind].draw;
      skilled -= skill_needed(data, trainee);
    }
    if (spare >= coming) continue;
    notes.push_back({true, province.centre,
                     spare < 0 ? fmt::format("{} is short of {} supply.", name, -spare)
                               : fmt::format("{} lacks the supply for its trainees.", name)});
  }
  if (skilled < 0) {
    notes.push_back(
        {.warning = true,
         .text = fmt::format("You are short of {} skilled manpower. Upgrade a centre.", -skilled)});
  }
  for (const Building& each : state.buildings) {
    if (each.owner != state.seat || !each.is_site()) continue;
    if (const std::string_view trouble = site_trouble(data, state, each); !trouble.empty()) {
      notes.push_back({true, each.place,
                       fmt::format("{} in {}: {}.", data.kinds[each.kind].name,
                                   state.region_name(each.place), trouble)});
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
    if (command.kind == kMove && !state.is_mustering) continue;
    notes.push_back({false, actor.place, caption(data, state, command, actor), {}, index});
    add_doubts(sketch, command, actor, notes);
  }
  add_warnings(data, state, notes);
  if (sketch.has_moved_blind())
    notes.push_back({.text = "A unit's way is not all in sight, so it may stop elsewhere."});
  const auto marching = std::ranges::count_if(state.units, acts_by_itself);
  if (marching > 0 && !sketch.is_paused()) {
    notes.push_back({.text = fmt::format("{} will follow standing orders as the turn ends.",
                                         counted(marching, "unit"))});
  }
  return Plan<Knowledge>{sketch.known(), std::move(notes)};
}

}  // namespace redoubt::frontier
