#include "server/games/invasion/catalogue.hpp"

#include <fmt/core.h>

#include "server/games/invasion/vocabulary.hpp"
#include "server/rules/bot_levels.hpp"
#include "server/rules/catalogue.hpp"

namespace redoubt::invasion {
namespace {

void describe_sides(const Data& data, pb::Catalogue& catalogue) {
  for (const Seat seat : data.sides.ids()) {
    const SideData& side = data.sides[seat];
    pb::Side& out = *catalogue.add_sides();
    out.set_key(side.key);
    out.set_name(side.name);
    out.set_team(key_of(team_of(seat)));
    out.set_colour(side.colour);
    out.set_emblem(side.emblem);
    add_tray(catalogue, side.staging, seat, "Staging");
    add_tray(catalogue, side.fallen, seat, seat == kDefender ? "Reserve" : "Losses");
  }
}

void describe_marks(const Data& data, pb::Catalogue& catalogue) {
  const std::string cover =
      fmt::format("Attackers need {} to kill here unless they have foot, mechanized and air units.",
                  data.kills_in_cover_on);
  const std::string resource = fmt::format(
      "A resource: {} points to the invader that holds it, and some cards bring units here.",
      data.resource_points);
  auto& marks = *catalogue.mutable_marks();
  add_term(marks, "mountain", "Mountains", cover);
  add_term(marks, "city", "City", "Counts toward victory and can house a laser. " + cover);
  add_term(marks, "farm", "Farm", resource);
  add_term(marks, "oil", "Oil field", resource);
  add_term(marks, "mineral", "Mine", resource);
}

void describe_decisions(const Data& data, pb::Catalogue& catalogue) {
  add_decision(catalogue, "setup", "Set up",
               fmt::format("Place {} of your units in each city.", data.setup_per_city));
  add_decision(catalogue, "reinforce", "Reinforce", "Bring your new pieces onto the board.");
  add_decision(catalogue, "move", "Move", "Plan all your moves and attacks for this turn.");
  add_decision(catalogue, "regroup", "Regroup",
               "Choose who stays in the territories that you cleared. The rest go back.")
      .set_suggested(true);
}

void describe_commands(const Data& data, pb::Catalogue& catalogue) {
  auto& commands = *catalogue.mutable_commands();
  add_term(commands, "place", "Place", "Bring a piece on from staging or the reserve.");
  add_term(commands, "redeploy", "Redeploy", "Use a card to lift a unit to another territory.");
  add_term(commands, "strike", "Strike", "Use a card against invaders in sight.");
  add_term(commands, "move", "Move", "Send a unit along a route; among enemies, it attacks.");
  add_term(commands, "fire", "Fire", "Aim a laser at invaders in sight.");
  commands[index_of(Order::kFire)].set_is_shot(true);
  add_term(commands, "stay", "Stay", "Keep an attacker in the territory that it cleared.");

  auto& outcomes = *catalogue.mutable_outcomes();
  add_term(outcomes, "placed", "Placed", "The piece was put in its place.");
  add_term(outcomes, "moved", "Moved", "The unit arrived without a fight.");
  add_term(outcomes, "attacked", "Attacked", "The unit ended its move in an attack.");
  add_term(outcomes, "ambushed", "Ambushed", "Unseen enemies stopped the unit on its way.");
  add_term(outcomes, "hit", "Hit", "The shot killed.");
  add_term(outcomes, "missed", "Missed", "The shot killed nothing.");
  add_term(outcomes, "stayed", "Stayed", "The unit holds the territory.");
  add_term(outcomes, "yielded", "Yielded", "An ally got there first, and the unit did not move.");

  auto& purposes = *catalogue.mutable_purposes();
  const std::string needed =
      fmt::format("{} or more kills{}.", data.kills_on,
                  data.drives_off_on > 0 ? fmt::format(", and {}{} drives off", data.drives_off_on,
                                                       data.drives_off_on > 1 ? " or less" : "")
                                         : "");
  add_term(purposes, "defence", "Defensive fire",
           needed + " An attacker that is hit does not fire.");
  add_term(purposes, "attack", "Attacking fire",
           fmt::format("{} Against a city or mountain it takes {} to kill, unless foot, mechanized "
                       "and air units are all left to fire.",
                       needed, data.kills_in_cover_on));
  add_term(purposes, "laser", "Laser", "A laser's shot.");
  add_term(purposes, "strike", "Strike", "One shot of a strike card.");
  add_term(purposes, "card", "Card", "Which of the cards left in the deck is drawn.");
}

void describe_events(pb::Catalogue& catalogue) {
  using Kinds = pb::EventKind;
  const auto add = [&](const char* key, Kinds::Effect effect, const char* wording) {
    add_event(catalogue, key, effect, wording);
  };
  add("setup", Kinds::HEADING, "Set-up: {0:side}");
  add("turn", Kinds::HEADING, "Round {0}: {1:side}");
  add("reshuffled", Kinds::NONE, "The partisan cards are reshuffled.");
  add("drew", Kinds::NONE, "{0:side} draws {1:term}.");
  add("placed", Kinds::NONE, "{0:side} {1:kind} is placed in {2:place}.");
  add("redeployed", Kinds::MOVE, "{0:side} {1:kind} redeploys from {2:place} to {3:place}.");
  add("strike_hit", Kinds::HIT, "{0:side} uses {1:term} on {2:place} and kills {3:side} {4:kind}.");
  add("strike_missed", Kinds::SHOT, "{0:side} uses {1:term} on {2:place} and misses.");
  add("moved", Kinds::MOVE, "{0:side} {1:kind} moves from {2:place} to {3:place}.");
  add("carried", Kinds::MOVE, "{0:side} {1:kind} carries {4:kind} from {2:place} to {3:place}.");
  add("sighted", Kinds::MOVE, "{0:side} {1:kind} is seen on the move in {2:place}.");
  add("ambushed", Kinds::NONE, "{0:side} {1:kind} runs into the enemy in {2:place}.");
  add("captured", Kinds::CAPTURE, "{0:side} takes {1:place}.");
  add("laser_destroyed", Kinds::NONE, "{0:side} destroys the laser in {1:place}.");
  add("laser_hit", Kinds::HIT, "{0:side} {1:kind} kills {3:side} {4:kind} in {2:place}.");
  add("laser_missed", Kinds::SHOT, "{0:side} {1:kind} misses in {2:place}.");
  add("battle", Kinds::NONE, "{0:side} attacks {1:place}, {2} against {3}.");
  add("killed", Kinds::HIT, "{0:side} {1:kind} kills {2:side} {3:kind}.");
  add("drove_off", Kinds::HIT, "{0:side} {1:kind} drives off {2:side} {3:kind}.");
  add("missed", Kinds::SHOT, "{0:side} {1:kind} misses.");
  add("retreated", Kinds::MOVE, "{0:side} {1:kind} retreats to {2:place}.");
  add("went_back", Kinds::MOVE, "{0:side} {1:kind} goes back to {2:place}.");
  add("trapped", Kinds::NONE, "{0:side} {1:kind} has nowhere to go from {2:place}, and is lost.");
  add("cut_off", Kinds::CAPTURE, "{0:side} regains {1:place}, where {2:side} is cut off.");
  add("starved", Kinds::NONE, "{0:side} {1:kind} is lost in {2:place} for want of supply.");
  add("invaders_won", Kinds::HEADING, "The invaders win");
  add("defender_won", Kinds::HEADING, "{0:side} wins");
  add("shared_turn", Kinds::HEADING, "Round {0}: {1:side} and its allies");
  add("yielded", Kinds::NONE,
      "{0:side} {1:kind} stays behind, since {2:side} reached {3:place} first.");
}

void describe_summary(pb::Catalogue& catalogue) {
  using enum News;
  const auto event = [&](News kind) -> auto& {
    return *catalogue.mutable_events(static_cast<int>(kind));
  };
  event(kBattle).set_opens_fight(true);
  for (const News kind :
       {kStrikeHit, kCaptured, kLaserDestroyed, kLaserHit, kBattle, kTrapped, kCutOff, kYielded})
    event(kind).set_is_notable(true);
  for (const auto& [kind, side_argument] :
       {std::pair(kStrikeHit, 3U), {kLaserHit, 3U}, {kKilled, 2U}, {kTrapped, 0U}, {kStarved, 0U}})
    event(kind).set_loss(side_argument);
}

std::string about_kind(const Data& data, Kind kind) {
  if (kind == Kind::kLaser) {
    return fmt::format(
        "Fires from a city at invaders anywhere in sight, and kills on {} or more "
        "on a d{}. Lost with its city.",
        data.laser.kills_on, data.laser.die);
  }
  constexpr std::array kClasses = {"Air", "Mechanized", "Foot"};
  ByKind<std::string> more;
  more[Kind::kTransport] = " Carries one foot unit that starts with it.";
  more[Kind::kHelicopter] = " Flies over enemies, and takes the territory it lands in.";
  more[Kind::kBomber] = " Flies over enemies, but takes no territory.";
  more[Kind::kPartisan] =
      fmt::format(" Rolls a d{} where only partisans fight.", data.lone_partisan_die);
  return fmt::format("{} unit: rolls a d{}, moves {}.{}", kClasses[index_of(class_of(kind))],
                     data.kinds[kind].die, data.kinds[kind].move, more[kind]);
}

}  // namespace

void describe_game(const Data& data, pb::Catalogue& catalogue) {
  catalogue.set_about("One defender holds its cities against allied invaders until time runs out.");
  describe_sides(data, catalogue);
  for (const Kind kind : IdRange<Kind>(kKinds)) {
    add_term(*catalogue.mutable_kinds(), kKindKeys[index_of(kind)], data.name(kind),
             about_kind(data, kind));
  }
  for (const CardId id : data.cards.ids()) {
    const Card& card = data.cards[id];
    add_term(*catalogue.mutable_terms(), fmt::format("card_{}", index_of(id)), card.name,
             card.story + " " + card.rule);
  }
  describe_marks(data, catalogue);
  describe_decisions(data, catalogue);
  describe_commands(data, catalogue);
  describe_events(catalogue);
  describe_summary(catalogue);
  for (const char* level : kBotLevels) catalogue.add_levels(level);
  catalogue.set_plans_ahead(true);
  catalogue.set_teaches(!data.tips.empty());
  catalogue.add_card_panels(kHandPanel);
  catalogue.set_help(help_page(data, catalogue));
}

}  // namespace redoubt::invasion
