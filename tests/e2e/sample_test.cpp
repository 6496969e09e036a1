// Generated boards, and what the lobby may show of them.
#include <csignal>
#include <fstream>

#include <gmock/gmock.h>

#include "server/simulation/fake_world.hpp"
#include "tests/support/programs/programs.hpp"
#include "tests/support/programs/raw_client.hpp"

namespace redoubt {
namespace {

using testing::HasSubstr;

class Samples : public testing::Test {
 protected:
  void SetUp() override { client_.hello(); }

  pb::ServerFrame sample(const Settings& settings, const std::string& board = "") {
    pb::ClientFrame frame;
    frame.mutable_get_sample()->set_game("frontier");
    frame.mutable_get_sample()->set_board(board);
    frame.mutable_get_sample()->mutable_settings()->insert(settings.begin(), settings.end());
    return client_.ask(frame);
  }

  pb::Board first_page(const std::string& hash) {
    pb::ClientFrame frame;
    frame.mutable_get_board()->set_hash(hash);
    return client_.ask(frame).board().board();
  }

  std::string create(std::uint8_t creator) {
    pb::ClientFrame frame;
    frame.mutable_create()->set_token(token_of(Seat{creator}));
    frame.mutable_create()->set_game("frontier");
    (*frame.mutable_create()->mutable_settings())["columns"] = 33;
    return client_.ask(frame).created().code();
  }

  static std::string places_of(pb::ServerFrame frame) {
    frame.mutable_sample()->mutable_view()->clear_pieces();
    return frame.sample().view().SerializeAsString();
  }

  TestServer server_;
  RawClient client_{server_.url()};
};

TEST_F(Samples, FollowTheSettingsInSidesAndBoard) {
  const pb::Sample shown = sample({{"factions", 3}, {"columns", 24}, {"rows", 20}}).sample();
  EXPECT_EQ(shown.offer().catalogue().sides_size(), 3);
  EXPECT_EQ(shown.view().places_size(), 24 * 20);
  EXPECT_EQ(first_page(shown.offer().board_hash()).grid().columns(), 24U);
  EXPECT_THAT(sample({{"columns", 2}}).refused().reason(), HasSubstr("'columns' is 2"));
}

TEST_F(Samples, OfASecretMapAreNeverTwiceTheSameButAnOpenMapIsItself) {
  EXPECT_TRUE(sample({{"seed", 5}}).sample().is_like());
  EXPECT_NE(places_of(sample({{"seed", 5}})), places_of(sample({{"seed", 5}})));
  const Settings open{{"seed", 5}, {"open_map", 1}};
  EXPECT_FALSE(sample(open).sample().is_like());
  EXPECT_EQ(places_of(sample(open)), places_of(sample(open)));
  EXPECT_NE(places_of(sample(open)), places_of(sample({{"seed", 6}, {"open_map", 1}})));
}

TEST_F(Samples, ShowNothingOfADrawnMapAndNorDoesItsBoard) {
  Program generate({"redoubt-map", "generate", "hex", "--size", "24x20", "--seed", "1", "--out",
                    server_.data_dir() / "boards/mine"});
  ASSERT_EQ(generate.finish(), 0) << generate.errors();
  ASSERT_TRUE(eventually([&] { return sample({}, "mine").has_sample(); }));
  const pb::Sample shown = sample({}, "mine").sample();
  EXPECT_EQ(shown.view().ByteSizeLong(), 0U);
  const pb::Board board = first_page(shown.offer().board_hash());
  EXPECT_EQ(board.secret(), "");
  ASSERT_GT(board.places_size(), 0);
  for (const pb::BoardPlace& place : board.places())
    EXPECT_EQ(place.terrain() + place.region(), "");
}

TEST_F(Samples, AMatchGetsASeedOfItsOwnAndKeepsItsGeneratedBoard) {
  const std::string code = create(0);
  create(1);
  EXPECT_THAT(server_.sql("SELECT count(DISTINCT json_extract(settings, '$.seed')) FROM v_matches"),
              testing::ElementsAre("2"));
  server_.stop(SIGKILL);
  server_.start();
  RawClient visitor(server_.url().with_match(code));
  pb::ClientFrame frame;
  frame.mutable_get_board()->set_hash(visitor.hello().match().board_hash());
  EXPECT_EQ(visitor.ask(frame).board().board().grid().columns(), 33U);
}

TEST_F(Samples, OfADrawnMapShowItsTerrainWithOpenMapUnlessTheBoardForbidsThat) {
  for (const std::string name : {"open", "secret"}) {
    const auto board = server_.data_dir() / "boards" / name;
    Program generate(
        {"redoubt-map", "generate", "hex", "--size", "24x20", "--seed", "1", "--out", board});
    ASSERT_EQ(generate.finish(), 0) << generate.errors();
    if (name == "secret")
      std::ofstream(board.string() + ".toml", std::ios::app)
          << "\n[rules]\nallow_open_map = false\n";
  }
  pb::ClientFrame frame;
  frame.mutable_list_games();
  client_.ask(frame);
  EXPECT_EQ(sample({{"open_map", 1}}, "open").sample().view().places_size(), 24 * 20);
  EXPECT_THAT(sample({{"open_map", 1}}, "secret").refused().reason(), HasSubstr("open_map"));
  EXPECT_TRUE(sample({}, "secret").has_sample());
}

}  // namespace
}  // namespace redoubt
