#include "common/board/board_file.hpp"
#include "tests/server/games/conquest/scene.hpp"
#include "tests/support/errors.hpp"

namespace redoubt::conquest {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

pb::Board shipped_board(const std::string& key) {
  return load_board(shipped_data() / "games/conquest/boards" / (key + ".toml"));
}

TEST(ConquestBoards, JoinEachPartToItsNearestNeighbourAndLeaveImpassablePlacesOut) {
  pb::Board board = row_of("..^.   . ~");
  complete_board(board);
  EXPECT_THAT(board.places(1).links(), ElementsAre(0, 3));
  EXPECT_THAT(board.places(2).links(), ElementsAre());
  EXPECT_THAT(board.places(3).links(), ElementsAre(1, 4));
  EXPECT_THAT(board.places(5).links(), ElementsAre(4));
}

TEST(ConquestBoards, WithNoRegionsGetConnectedOnesOfAboutSix) {
  const Conquest game = game_on(shipped_board("globe"), {});
  const Data& data = game.data();
  EXPECT_NEAR(static_cast<double>(data.land.size()) / static_cast<double>(data.regions.size()), 6,
              1.5);
  for (const PlaceId place : data.graph.places())
    EXPECT_EQ(data.region_of(place) != nullptr, data.land.has(place));
  for (const Region& region : data.regions) {
    PlaceSet members(data.graph.size());
    for (const PlaceId place : region.places) members.add(place);
    const PlaceSet joined = data.graph.joined(data.graph.only(region.places[0]),
                                              members | (data.graph.around(members) - data.land));
    EXPECT_TRUE((members - joined).empty()) << region.name;
  }
}

TEST(ConquestBoards, TheWorldNeedsNoRouteAddedAndHasOneAcrossTheDateLine) {
  const pb::Board world = shipped_board("world");
  pb::Board completed = world;
  complete_board(completed);
  EXPECT_EQ(completed.SerializeAsString(), world.SerializeAsString());
  const Data data = game_on(world, {}).data();
  const auto named = [&](const char* name) {
    return static_cast<PlaceId>(std::ranges::find(data.names, name) - data.names.begin());
  };
  EXPECT_TRUE(data.graph.linked(named("Alaska"), named("Kamchatka")));
}

TEST(ConquestBoards, ThatCannotBePlayedSayWhy) {
  EXPECT_THAT(error_of([] { game_on(row_of(".~^"), {}); }), HasSubstr("two places of land"));
  EXPECT_THAT(error_of([] { game_on(row_of("xx", "bonuses.q = 1"), {}); }),
              HasSubstr("no region 'q'"));
  EXPECT_THAT(error_of([] { game_on(row_of("...."), {{"players", 2}, {"team_size", 2}}); }),
              HasSubstr("more than 2 players"));
  EXPECT_EQ(game_on(row_of("..."), {}).catalogue().sides_size(), 3);
}

TEST(ConquestDeal, GivesEachSeatAsManyPlacesWithNoneBesideAnother) {
  for (const std::int64_t players : {2, 4, 12}) {
    const Conquest game = game_on(shipped_board("world"), {{"players", players}});
    for (int seed = 0; seed < 10; ++seed) {
      Dice dice(sha256(std::to_string(seed)));
      const Holdings places = game.setup(dice).state.places;
      EXPECT_THAT(land_counts(game.data(), places), testing::Each(12 / players));
      for (const PlaceId place : places.ids()) {
        for (const PlaceId next : game.data().graph.links(place))
          EXPECT_TRUE(places[place].owner == kNobody || places[next] == (Holding{kNobody, 2}));
      }
    }
  }
}

TEST(ConquestScreen, OffersToAddArmiesThenToMoveThemWithOddsAndThenSliders) {
  Scene scene("......");
  scene['A'] = {kBlue, 1};
  scene['F'] = {kGold, 1};
  const auto offered = [&](const Commands& draft) {
    const std::array pieces{piece_at(at('A'))};
    std::vector<std::string> labels;
    const auto options = scene.game.options(scene.known(kBlue), draft, Selection(pieces));
    for (const Option& option : options->options)
      labels.push_back(option.label +
                       (option.odds ? " " + std::to_string(*option.odds) + "%" : ""));
    return labels;
  };
  EXPECT_THAT(offered({}), ElementsAre("Add 1", "Add all 5"));
  EXPECT_THAT(offered({add('A', 5)}), ElementsAre("Attack with 5 100%", "Added here"));
  EXPECT_THAT(offered({add('A', 5), go('A', 'B', 5)}), ElementsAre("To B"));
  const auto plan = scene.game.plan(scene.known(kBlue), Commands{add('A', 5), go('A', 'B', 3)});
  EXPECT_EQ(plan->projected.places[at('A')].armies, 3);
  EXPECT_EQ(plan->notes.back(),
            (Note{false, at('B'), "B, 3 against 2: you lose about 1 and kill about 2.", 50}));
}

}  // namespace
}  // namespace redoubt::conquest
