#include "smugglers/setup.hpp"

#include <fmt/core.h>

#include "common/base/text.hpp"
#include "proto/board.pb.h"
#include "server/rules/catalogue.hpp"
#include "server/rules/data_reading.hpp"

namespace redoubt::smugglers {
namespace {

std::string rulebook(const Setup& setup) {
  return fmt::format(
      "You hold {} secret cargo cards. Each names a good, its price and the village that buys it. "
      "Whoever has the most gold after round {} wins.\n\n"
      "# Your turn\n\n"
      "Do each of these at most once, in any order.\n\n"
      "- Drive your cart to a neighbouring village.\n"
      "- Post your informer in any village.\n"
      "- Sell a cargo in the village that buys it, if your cart is there.\n\n"
      "# Selling\n\n"
      "Roll a die. If it shows more than the risk you gain the price, and if not the cargo is "
      "seized. Either way, draw a new card while the deck lasts.\n\n"
      "The risk is {}, plus {} for a tower and {} for each rival's informer in the village.",
      setup.hand_size, setup.rounds, setup.base_risk, setup.tower_risk, setup.informer_risk);
}

/// Clients know nothing of the game but what this tells them.
void describe(const Setup& setup, pb::Catalogue& catalogue) {
  catalogue.set_game("smugglers");
  catalogue.set_name("Smugglers");
  catalogue.set_about("Drive secret cargo to its buyers, past your rivals' informers.");
  catalogue.set_help(rulebook(setup));
  catalogue.add_levels("medium");

  add_term(*catalogue.mutable_kinds(), "cart", "Cart", "Drives to a neighbouring village.");
  add_term(*catalogue.mutable_kinds(), "informer", "Informer", "Makes rivals' sales riskier.");
  add_term(*catalogue.mutable_marks(), "tower", "Tower", "Makes every sale here riskier.");
  for (const Good& good : setup.goods) {
    add_term(*catalogue.mutable_terms(), name_key(good.name), good.name, "");
  }
  for (const Seat seat : IdRange<Seat>(setup.seats())) {
    add_tray(catalogue, setup.tray_of(seat), seat, "Hideout");
  }
  add_terms(*catalogue.mutable_commands(),
            {{"drive", "Drive"}, {"post", "Post"}, {"sell", "Sell"}});
  add_terms(*catalogue.mutable_outcomes(), {{"done", "Done"}});
  add_terms(*catalogue.mutable_purposes(), {{"shuffle", "Shuffle"}, {"sale", "Sale"}});
  add_decision(catalogue, "turn", "Smuggle", "Drive, post your informer, and sell a cargo.");

  using Effect = pb::EventKind;
  add_event(catalogue, "round", Effect::HEADING, "Round {0}");
  add_event(catalogue, "shuffled", Effect::NONE, "The deck is shuffled.");
  add_event(catalogue, "drew", Effect::NONE, "{0:side} draws {1:term} for {2:place}.");
  add_event(catalogue, "drew_unseen", Effect::NONE, "{0:side} draws a card.");
  add_event(catalogue, "moved", Effect::MOVE, "{0:side}: {1:kind} to {2:place}.");
  add_event(catalogue, "sold", Effect::SHOT, "{0:side} sells {1:term} in {2:place} for {3} gold.");
  add_event(catalogue, "seized", Effect::HIT, "{0:side} has {1:term} seized in {2:place}.");
}

}  // namespace

Setup::Setup(const GameSource& source) : roads(source.board()) {
  source.allow_only({"rounds", "hand_size", "risk", "prices", "sides"});
  rounds = static_cast<std::uint32_t>(source.offer(
      {"rounds", "Rounds", "How long the match lasts.", 1, 50, top_number(source, "rounds", 1, 50)},
      catalogue));
  hand_size = top_number(source, "hand_size", 1, 9);

  const TomlTable risk = section(source, "risk", {"base", "tower", "informer"});
  base_risk = read_number(risk, "base", 0, kDieSides);
  tower_risk = read_number(risk, "tower", 0, kDieSides);
  informer_risk = read_number(risk, "informer", 0, kDieSides);

  const TomlTable prices = section(source, "prices");
  for (const std::string& name : prices.keys()) goods.push_back({name, read_number(prices, name)});

  // board-needs.toml allows no other feature than a tower.
  for (const pb::BoardPlace& place : source.board().places()) {
    villages.push_back({place.name(), !place.features().empty()});
  }
  add_sides(source, 2, catalogue);
  describe(*this, catalogue);
}

}  // namespace redoubt::smugglers
