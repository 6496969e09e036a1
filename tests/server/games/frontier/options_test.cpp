#include "server/games/frontier/screens/notes.hpp"
#include "server/games/frontier/screens/panels.hpp"
#include "server/games/frontier/screens/present.hpp"
#include "tests/server/games/frontier/scene.hpp"

namespace redoubt::frontier {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class Offering : public Scene {
 protected:
  template <class Value, class Field>
  static Option one(const Options& offered, const Value& value, Field field) {
    EXPECT_EQ(std::ranges::count(offered.options, value, field), 1);
    const auto found = std::ranges::find(offered.options, value, field);
    return found == offered.options.end() ? Option{} : *found;
  }
  Plan<Knowledge> plan(const Commands& draft) const {
    return plan_of(data, knowledge_of(data, state, kBlue), draft).value();
  }
};

TEST_F(Offering, AFarAimGetsItsWholeRouteAndTheEndOfEachTurn) {
  begin(plain_map(), {{"open_map", 1}});
  const PieceId worker = put(kBlue, Kind::kWorker, at(2));
  const Options offered = options({worker}, at(12));
  EXPECT_TRUE(offered.any_target);
  const Option journey = one(offered, at(12), &Option::target);
  EXPECT_EQ(journey.commands.at(0).places.size(), 10);
  EXPECT_THAT(journey.stops, ElementsAre(at(6), at(10), at(12)));
  EXPECT_TRUE(one(offered, at(5), &Option::target).keeps_selection);
  EXPECT_FALSE(one(offered, at(6), &Option::target).keeps_selection);
}

TEST_F(Offering, AnAimThatCannotBeReachedSaysSo) {
  for (int row = 0; row < 5; ++row) lay(at(4, row), Terrain::kWater);
  const Option journey =
      one(options({put(kBlue, Kind::kScout, at(2))}, at(6)), at(6), &Option::target);
  EXPECT_EQ(journey.unavailable, "There is no way there.");
  EXPECT_THAT(journey.commands, IsEmpty());
}

TEST_F(Offering, AnEnemyNearbyIsAttackedInOneChoiceWithItsOdds) {
  const PieceId blue = put(kBlue, Kind::kInfantry, at(8));
  const PieceId gold = put(kGold, Kind::kInfantry, at(12));
  const Option attack = one(options({blue}), at(12), &Option::target);
  EXPECT_EQ(attack.odds, 80);
  act(attack.commands);
  EXPECT_EQ(unit(gold, kGold).health, 5);
}

TEST_F(Offering, TakingACentreWithNoGarrisonIsCertain) {
  put(kGold, Kind::kCentre, at(12));
  building_at(state, at(12))->garrison = 0;
  const PieceId blue = put(kBlue, Kind::kInfantry, at(11));
  const Option attack = one(options({blue}), at(12), &Option::target);
  EXPECT_EQ(attack.odds, 100);
  act(attack.commands);
  EXPECT_EQ(building_at(state, at(12))->owner, kBlue);
}

TEST_F(Offering, WhatCannotBeDoneSaysWhy) {
  const Options offered = options({put(kBlue, Kind::kSettler, at(3))});
  EXPECT_EQ(one(offered, "Found a centre", &Option::label).unavailable,
            "Ash has a centre already.");
}

TEST_F(Offering, AUnitWithAnOrderInTheDraftIsNotIdle) {
  const PieceId first = put(kBlue, Kind::kScout, at(3));
  const PieceId second = put(kBlue, Kind::kScout, at(4));
  EXPECT_THAT(options({}, kNowhere, kNowhere, {move_order(first, at(2))}).idle,
              ElementsAre(building_handle(kBlueCentre), second));
}

TEST_F(Offering, ARegionsOptionsSitOnTheRowsOfItsProjectedPanel) {
  const Commands draft{upgrade_order(kBlueCentre, Upgrade::kCentre),
                       train_order(kBlueCentre, Kind::kScout)};
  const Options offered = options({}, kNowhere, at(5, 4), draft);
  const View projected = view_of(data, plan(draft).projected);
  const auto row_of = [&](const char* label) {
    const Option option = one(offered, label, &Option::label);
    return find_entry(projected.panels, option.panel.value())->rows.at(option.row.value()).label;
  };
  EXPECT_EQ(row_of("Shut down"), "Barracks");
  EXPECT_EQ(row_of("Cancel"), "Scout");
  EXPECT_EQ(row_of("Clear fields"), "Fields");
  EXPECT_EQ(row_of("Build roads"), "Roads");
}

TEST_F(Offering, AnExchangeIsAddedByAFormAndChangedByASlider) {
  put(kBlue, Kind::kCentre, at(9));
  const Option form = one(options({}), "Add an exchange", &Option::label);
  EXPECT_EQ(form.fields.size(), 4);
  const Option slider =
      one(options({}, kNowhere, kNowhere, form.commands), "Change", &Option::label);
  EXPECT_EQ(slider.row, 0);
  Command changed = slider.commands.at(0);
  changed.numbers.at(slider.fields.at(0).number.value()) = 1;
  EXPECT_EQ(view_of(data, plan({form.commands[0], changed}).projected),
            view_of(data, plan({changed}).projected));
}

TEST_F(Offering, EachCommandButAMoveHasACaption) {
  const PieceId worker = put(kBlue, Kind::kWorker, at(3));
  std::vector<std::pair<std::uint32_t, std::string>> captions;
  const auto planned = plan({move_order(worker, at(4)), build_order(worker, at(4), Kind::kFarm),
                             train_order(kBlueCentre, Kind::kScout)});
  for (const Note& note : planned.notes) {
    if (note.caption_of) captions.emplace_back(*note.caption_of, note.text);
  }
  EXPECT_THAT(captions, ElementsAre(testing::Pair(1, "Worker: build the farm in Ash"),
                                    testing::Pair(2, "Ash: train scout")));
}

}  // namespace
}  // namespace redoubt::frontier
