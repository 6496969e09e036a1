#include "server/rules/graph.hpp"

#include <gmock/gmock.h>

#include "proto/board.pb.h"
#include "server/rules/routes.hpp"

namespace redoubt {
namespace {

using testing::ElementsAre;

Graph graph_of(const std::vector<std::vector<std::uint32_t>>& links) {
  pb::Board board;
  for (const auto& from_one : links) {
    board.add_places()->mutable_links()->Add(from_one.begin(), from_one.end());
  }
  return Graph(board);
}

std::vector<std::uint32_t> members_of(const PlaceSet& set) {
  std::vector<std::uint32_t> members;
  for (const PlaceId place : set) members.push_back(index_of(place));
  return members;
}

TEST(PlaceSet, BehavesTheSameOnSmallAndLargeBoards) {
  for (const std::uint32_t places : {66U, 256U, 257U, 20'000U}) {
    PlaceSet first(places);
    PlaceSet second(places);
    EXPECT_TRUE(first.empty());
    for (const std::uint32_t place : {places - 1, 64U, 0U}) first.add(PlaceId{place});
    for (const std::uint32_t place : {63U, 64U}) second.add(PlaceId{place});
    EXPECT_THAT(members_of(first | second), ElementsAre(0, 63, 64, places - 1));
    EXPECT_THAT(members_of(first & second), ElementsAre(64));
    EXPECT_THAT(members_of(first - second), ElementsAre(0, places - 1));
    EXPECT_EQ(first.size(), 3);
    EXPECT_FALSE(first.has(kNowhere));
  }
}

TEST(Graph, FollowsOneWayLinksOnlyForwards) {
  const Graph graph = graph_of({{1}, {2}, {1}});
  const PlaceSet all = graph.where([](PlaceId) { return true; });
  EXPECT_TRUE(graph.linked(PlaceId{0}, PlaceId{1}));
  EXPECT_FALSE(graph.linked(PlaceId{1}, PlaceId{0}));
  EXPECT_THAT(graph.distances(graph.only(PlaceId{0}), all), ElementsAre(0, 1, 2));
  EXPECT_THAT(graph.distances(graph.only(PlaceId{2}), all), ElementsAre(kUnreachable, 1, 0));
}

TEST(Graph, JoinsOnlyThroughTheGivenPlaces) {
  const Graph graph = graph_of({{1}, {0, 2}, {1, 3}, {2}});
  const PlaceSet held = graph.where([](PlaceId place) { return place != PlaceId{2}; });
  EXPECT_THAT(members_of(graph.joined(graph.only(PlaceId{0}), held)), ElementsAre(0, 1));
}

TEST(Routes, AreTheShortestAndThenThoseWithMostGain) {
  const Graph graph = graph_of({{1, 2}, {3}, {1, 3}, {4}, {}});
  for (const int gain : {-1, 1}) {
    const Routes routes(graph, PlaceId{0}, 2, [&](PlaceId place) {
      return Passage{.gain = place == PlaceId{2} ? gain : 0};
    });
    EXPECT_THAT(members_of(routes.reached()), ElementsAre(1, 2, 3));
    EXPECT_THAT(routes.to(PlaceId{1}), ElementsAre(PlaceId{1}));
    EXPECT_THAT(routes.to(PlaceId{3}), ElementsAre(PlaceId{gain > 0 ? 2U : 1U}, PlaceId{3}));
  }
}

TEST(Routes, AvoidALossEvenIfThatRouteIsFoundFirst) {
  const Routes routes(graph_of({{1, 2}, {3}, {3}, {}}), PlaceId{0}, 2,
                      [](PlaceId place) { return Passage{.gain = place == PlaceId{1} ? -1 : 0}; });
  EXPECT_THAT(routes.to(PlaceId{3}), ElementsAre(PlaceId{2}, PlaceId{3}));
}

TEST(Routes, EndWhereTheyMayNotPassAndAvoidWhatTheyMayNotEnter) {
  const Routes routes(graph_of({{1, 2}, {3}, {3}, {}}), PlaceId{0}, 5, [](PlaceId place) {
    return Passage{.enter = place != PlaceId{1}, .pass = place != PlaceId{2}};
  });
  EXPECT_THAT(members_of(routes.reached()), ElementsAre(2));
}

}  // namespace
}  // namespace redoubt
