#include "tests/fog.hpp"

namespace redoubt::smugglers {

std::optional<Disguise> swap_hidden_cards(const Ruleset& /*ruleset*/, const Save& save, Seat viewer,
                                          const Submission& list, Random& random) {
  // The columns of the table "cards".
  enum Column { kVillage, kGood, kHolder, kIsPlayed };
  const Table& cards = save.table("cards");
  const std::size_t one = random.below(cards.rows()) * cards.width;
  const std::size_t other = random.below(cards.rows()) * cards.width;

  const auto knows_either = [=](const Save& state) {
    const auto& cells = state.table("cards").cells;
    const auto knows = [&](std::size_t card) {
      return cells[card + kHolder] == cell_of(viewer) || cells[card + kIsPlayed] == 1;
    };
    return knows(one) || knows(other);
  };
  if (one == other || knows_either(save)) return std::nullopt;

  Disguise disguise{
      "two hidden cards changed places", save, list.commands,
      [=](const Save& real, const Save& twin) { return knows_either(real) || knows_either(twin); }};
  auto& cells = disguise.save.tables["cards"].cells;
  for (const Column column : {kVillage, kGood})
    std::swap(cells[one + column], cells[other + column]);
  return disguise;
}

}  // namespace redoubt::smugglers
