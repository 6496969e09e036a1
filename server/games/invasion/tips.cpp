#include "server/games/invasion/tips.hpp"

#include "server/games/invasion/reading.hpp"

namespace redoubt::invasion {
namespace {

const Tip* find_tip(const std::vector<Tip>& tips, Seat side, Phase decision, std::uint32_t round) {
  const auto found = std::ranges::find_if(tips, [&](const Tip& tip) {
    return tip.side == side && tip.decision == decision && tip.round == round;
  });
  return found == tips.end() ? nullptr : &*found;
}

PlaceId place_of_tip(const TomlTable& table, const std::string& name, const Data& data) {
  const std::string key = name_key(name);
  for (const PlaceId place : data.graph.places()) {
    if (name_key(data.name(place)) == key) return place;
  }
  const std::vector<std::string> known(data.place_names.begin(), data.place_names.end());
  table.fail("places",
             fmt::format("There is no place '{}'.{}", printable(name), did_you_mean(name, known)));
}

Tip read_tip(const TomlTable& table, const Data& data) {
  table.allow_only({"side", "decision", "round", "title", "text", "places", "dice"});
  std::vector<std::string> sides;
  sides.reserve(data.sides.size());
  for (const SideData& side : data.sides) sides.push_back(side.key);
  Tip tip;
  tip.side = static_cast<Seat>(read_choice(table, "side", table.text("side"), sides));
  tip.decision = static_cast<Phase>(read_choice(table, "decision", table.text("decision"),
                                                {"setup", "reinforce", "move", "regroup"}));
  if (table.has("round")) {
    tip.round = static_cast<std::uint32_t>(table.integer("round", 1, kMostRounds));
  }
  if (tip.decision == Phase::kSetup && (tip.side != kDefender || tip.round > 1)) {
    table.fail("decision", "Only the defender has a 'setup', and only in round 1.");
  }
  tip.title = read_words(table, "title");
  tip.text = read_words(table, "text");
  tip.explains_dice = table.flag_or("dice", false);
  for (const std::string& name : table.texts("places")) {
    tip.places.push_back(place_of_tip(table, name, data));
  }
  return tip;
}

}  // namespace

std::vector<Tip> read_tips(const GameSource& source, const Data& data) {
  std::vector<Tip> tips;
  for (const TomlTable& table : source.holder_of("tips").tables("tips")) {
    Tip tip = read_tip(table, data);
    if (const Tip* other = find_tip(tips, tip.side, tip.decision, tip.round)) {
      table.fail("title", fmt::format("The tips '{}' and '{}' are for the same side, decision and "
                                      "round.",
                                      other->title, tip.title));
    }
    tips.push_back(std::move(tip));
  }
  return tips;
}

const Tip* tip_for(const Data& data, Seat side, Phase decision, std::uint32_t round) {
  const Tip* tip = find_tip(data.tips, side, decision, round);
  return tip != nullptr ? tip : find_tip(data.tips, side, decision, 0);
}

}  // namespace redoubt::invasion
