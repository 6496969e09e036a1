#include <gmock/gmock.h>

#include "client/platform/desktop/desktop_platform.hpp"
#include "tests/client/ui/settled_map.hpp"

namespace redoubt {
namespace {

class HexBoard : public testing::Test {
 protected:
  std::vector<Colour> vertex_colours(const std::function<void()>& paint) {
    ui_.begin_frame(window_, ui_.now() + 1);
    paint();
    const ImDrawData& data = ui_.end_frame();
    std::vector<Colour> colours;
    for (int list = 0; list < data.CmdListsCount; ++list) {
      for (const ImDrawVert& vertex : data.CmdLists[list]->VtxBuffer) colours.push_back(vertex.col);
    }
    return colours;
  }

  std::vector<Colour> picture(SettledMap& map, double tile_pixels) {
    map.look(window_, tile_pixels);
    return vertex_colours([&] { map.paint(ui_); });
  }

  ImVec2 window_{640, 480};
  DesktopPlatform platform_;
  Ui ui_{platform_, 1};
};

TEST_F(HexBoard, DrawsNothingOfWhatIsOffScreen) {
  SettledMap map(50, 50);
  const auto whole = picture(map, 60);
  const Box near = Box::around(map.geometry.box().middle(), 900);
  const auto is_far = [&](PlaceId tile) { return !map.geometry.places()[tile].box.meets(near); };
  EXPECT_GT(std::erase_if(map.view.places, [&](const PlaceView& each) { return is_far(each.id); }),
            2000);
  std::erase_if(map.view.pieces, [&](const PieceView& each) { return is_far(each.place); });
  map.sprites.show(map.view.pieces);
  EXPECT_EQ(picture(map, 60), whole);
}

TEST_F(HexBoard, TellsTheThreeStatesOfFogApartAtEveryZoom) {
  SettledMap map(100, 50);
  map.sprites.show({});
  const Colour grass = parse_colour(map.catalogue.marks(0).colour());
  for (const double pixels : {5, 14, 60}) {
    for (PlaceView& place : map.view.places) place = {.id = place.id, .terrain = 1};
    const auto in_sight = picture(map, pixels);
    for (PlaceView& place : map.view.places) place.sight = Sight::kRemembered;
    const auto remembered = picture(map, pixels);
    const auto known = std::exchange(map.view.places, {});
    const auto unexplored = picture(map, pixels);
    map.view.places = known;
    EXPECT_THAT(in_sight, testing::Contains(grass));
    EXPECT_THAT(remembered, testing::Not(testing::Contains(grass)));
    EXPECT_EQ(remembered.size(), in_sight.size());
    EXPECT_LT(unexplored.size(), remembered.size());
  }
}

TEST_F(HexBoard, GivesAPlainLookToNumbersThatTheCatalogueLacks) {
  SettledMap map(30, 30);
  for (PlaceView& place : map.view.places)
    place = {place.id, Seat{11}, Sight::kInSight, 0, 65535, 65535, Traits({{"mark", -3}})};
  for (PieceView& piece : map.view.pieces)
    piece = {piece.id, KindId{999}, kNobody, piece.place, 0, Traits({{"progress", INT64_MIN}})};
  map.sprites.show(map.view.pieces);
  EXPECT_THAT(picture(map, 60), testing::Contains(theme::kPaper));
}

TEST_F(HexBoard, KeepsTheMinimapUntilTheVersionChanges) {
  SettledMap map(30, 30);
  map.look(window_, 60);
  const auto minimap = [&](std::uint64_t version) {
    const auto draw = [&] {
      draw_minimap(ui_, map.camera, map.painter, map.legend, map.view, version);
    };
    vertex_colours(draw);  // A new pane is hidden while it is measured.
    return vertex_colours(draw);
  };
  const auto before = minimap(1);
  map.view = {};
  EXPECT_EQ(minimap(1), before);
  EXPECT_LT(minimap(2).size(), before.size() / 2);
}

}  // namespace
}  // namespace redoubt
