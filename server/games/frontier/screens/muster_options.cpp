// The options of a side that is buying its squad and setting it up.
#include "server/games/frontier/muster.hpp"
#include "server/games/frontier/screens/options.hpp"
#include "server/games/frontier/screens/panels.hpp"
#include "server/games/frontier/screens/wording.hpp"
#include "server/games/frontier/traps.hpp"

namespace redoubt::frontier {
namespace {

void add_purchases(const Sketch& sketch, PlaceId flag, std::vector<Option>& options) {
  const Data& data = sketch.data();
  for (const Recruit recruit : data.recruits()) {
    if (price_of(data, recruit) == 0) continue;
    options
        .emplace_back(offer(sketch, train_order(flag, recruit.kind, recruit.kit),
                            name_of(data, recruit),
                            figures_of(data, recruit) + " " + about_kit(data, recruit.kit),
                            counted(price_of(data, recruit), "point")))
        .panel = kSquadPanel;
  }
  Commands squad = standard_squad(data, sketch.state());
  if (std::ssize(sketch.commands()) + std::ssize(squad) > data.commands_a_list) squad.clear();
  const char* lack = squad.empty() ? "You have too little left." : "";
  options.push_back({.commands = std::move(squad),
                     .label = "Standard squad",
                     .about = "Spends what is left on a mixed force.",
                     .unavailable = lack,
                     .panel = kSquadPanel,
                     .detail = "What is left"});
}

}  // namespace

void add_muster_options(const Sketch& sketch, Selection selection, std::vector<Option>& options) {
  const State& state = sketch.state();
  const PlaceId flag = flag_of(state, sketch.seat());
  const bool is_flag = selection.size() == 1 && selection[0] == building_handle(flag);
  if (selection.empty() || is_flag) add_purchases(sketch, flag, options);
  if (selection.size() != 1) return;
  const PieceId piece = selection[0];
  for (const PlaceId tile : sketch.known().memory().sight) {
    const bool has_trap = known_trap(state, sketch.seat(), tile) != nullptr;
    Option option = !is_flag   ? offer(sketch, move_order(piece, tile), "Place it here")
                    : has_trap ? offer(sketch, order(kClearTrap, piece, tile), "Lift the trap")
                               : offer(sketch, order(kLayTrap, piece, tile), "Lay a trap");
    option.target = tile;
    option.keeps_selection = is_flag;
    if (!option.commands.empty()) options.push_back(std::move(option));
  }
  if (unit_of(state, sketch.seat(), piece) != nullptr)
    options.push_back(offer(sketch, order(kCancel, piece), "Dismiss", "Gives back its price."));
}

}  // namespace redoubt::frontier
