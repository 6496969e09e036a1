#include "server/games/invasion/notes.hpp"

#include "server/games/invasion/combat.hpp"
#include "server/games/invasion/lasers.hpp"
#include "server/games/invasion/odds.hpp"
#include "server/games/invasion/regroup.hpp"
#include "server/games/invasion/supply.hpp"
#include "server/rules/amounts.hpp"

namespace redoubt::invasion {
namespace {

void note_attacks(const Sketch& sketch, std::vector<Note>& notes) {
  const Data& data = sketch.data;
  const PlaceSet attacked = attacked_by(data, sketch.known.field, sketch.seat());
  for (const PlaceId place : attacked) {
    const Force& attackers = sketch.own(place);
    const bool laser = sketch.aimed.has(place);
    const auto odds = attack_odds(sketch, place, attackers, laser);
    std::string text =
        odds ? fmt::format("Attack on {}: {} against {}{}.", data.name(place), attackers.units(),
                           sketch.known.foes_in_sight(place), laser ? ", after a laser" : "")
             : fmt::format("Attack on {}, which is out of sight, with {}.", data.name(place),
                           counted(attackers.units(), "unit"));
    if (odds) text += " " + losses_in_words(sketch, place, attackers);
    if (!attackers.can_take_ground()) text += " Bombers alone cannot take it.";
    notes.push_back({false, place, std::move(text), odds});
  }
  for (const PlaceId place : sketch.aimed - attacked) {
    notes.push_back({false, place, fmt::format("A laser fires at {}.", data.name(place)),
                     shot_odds(laser_shot(data, sketch.known.cards))});
  }
}

/// Warns of what would be cut off if no more attackers stayed than the draft says.
void note_supply(const Sketch& sketch, std::vector<Note>& notes) {
  const Data& data = sketch.data;
  const bool moving = sketch.known.phase == Phase::kMove;
  const char* when = moving ? " if every attack failed" : "";
  Sketch after = sketch;
  if (moving) after.ordered.reset();
  project_regroup(after);

  const Field& field = after.known.field;
  const PlaceSet cut_off =
      held_by(data, field, sketch.seat()) - supplied_places(data, field, sketch.seat());
  for (const PlaceId place : cut_off) {
    const int units = after.own(place).units();
    notes.push_back({true, place,
                     fmt::format("{} would be cut off from supply{}, and lost{}.", data.name(place),
                                 when, units > 0 ? " with " + counted(units, "unit") : "")});
  }
}

}  // namespace

std::optional<std::uint32_t> attack_odds(const Sketch& sketch, PlaceId place,
                                         const Force& attackers, bool with_laser) {
  if (!sketch.known.sight.has(place)) return std::nullopt;
  std::optional<Shot> laser;
  if (with_laser) laser = laser_shot(sketch.data, sketch.known.cards);
  return percent(chance_to_take(sketch.data, place, attackers,
                                sketch.known.field.foes(sketch.seat(), place), laser));
}

std::string losses_in_words(const Sketch& sketch, PlaceId place, const Force& attackers) {
  std::optional<Shot> laser;
  if (sketch.aimed.has(place)) laser = laser_shot(sketch.data, sketch.known.cards);
  const Losses losses = expected_losses(sketch.data, place, attackers,
                                        sketch.known.field.foes(sketch.seat(), place), laser);
  const auto units = [](Chance mean) {
    const Chance tenths = (mean * 10 + kCertain / 2) / kCertain;
    return fmt::format("{}.{}", tenths / 10, tenths % 10);
  };
  return fmt::format("On average you lose {} and kill {}.", units(losses.attackers),
                     units(losses.defenders));
}

std::uint32_t shot_odds(Shot shot) {
  return percent(kCertain * static_cast<Chance>(killing_faces(shot)) /
                 static_cast<Chance>(shot.die));
}

std::vector<Note> notes_on(const Sketch& sketch) {
  std::vector<Note> notes;
  const Phase phase = sketch.known.phase;
  if (phase == Phase::kMove) note_attacks(sketch, notes);
  const bool ends_turn = phase == Phase::kMove || phase == Phase::kRegroup;
  if (ends_turn && sketch.seat() != kDefender) note_supply(sketch, notes);
  return notes;
}

}  // namespace redoubt::invasion
