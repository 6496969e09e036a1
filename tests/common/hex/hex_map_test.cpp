#include "common/hex/hex_map.hpp"

#include <gmock/gmock.h>

#include "common/base/files.hpp"
#include "common/hex/hex_generator.hpp"
#include "proto/board.pb.h"

namespace redoubt {
namespace {

HexMap small_generated_map(std::uint64_t seed) {
  return generate_hex_map({.columns = 16, .rows = 16, .factions = 2, .seed = seed});
}

TEST(HexBoard, GivesEachTileItsNameHexagonCentreAndLinks) {
  const pb::Board board = grid_board({3, 3});
  EXPECT_EQ(board.grid().columns(), 3);
  EXPECT_EQ(board.width(), 364);
  EXPECT_EQ(board.height(), 300);
  const pb::BoardPlace& middle = board.places(4);
  EXPECT_EQ(middle.name(), "B2");
  EXPECT_EQ(std::pair(middle.centre().x(), middle.centre().y()), std::pair(208, 150));
  EXPECT_THAT(middle.links(), testing::ElementsAre(1, 2, 3, 5, 7, 8));
  EXPECT_THAT(middle.shape(0).rings(0).coordinates(),
              testing::ElementsAre(260, 120, 260, 180, 208, 210, 156, 180, 156, 120, 208, 90));
}

TEST(HexBoard, CarriesTheWholeMapAndOnlyInItsSecret) {
  HexMap map = small_generated_map(1);
  map.name = "Işıl";
  map.rules = "rounds = 9";
  pb::Board board = board_of(map);
  EXPECT_TRUE(hex_map_of(board) == map);
  board = board_of(small_generated_map(1));
  board.clear_secret();
  EXPECT_EQ(board.SerializeAsString(), grid_board(map.grid).SerializeAsString());
}

TEST(HexBoard, RefusesASecretThatIsCutShortOrOutOfRange) {
  HexMap map = small_generated_map(2);
  pb::Board board = board_of(map);
  const std::string secret = board.secret();
  for (std::size_t length = 0; length < secret.size(); length += 7) {
    board.set_secret(secret.substr(0, length));
    EXPECT_THROW(hex_map_of(board), InputError) << length;
  }
  board.set_secret(secret + "x");
  EXPECT_THROW(hex_map_of(board), InputError);
  map.starts[0].tile = PlaceId{256};
  EXPECT_THROW(hex_map_of(board_of(map)), InputError);
}

}  // namespace
}  // namespace redoubt
