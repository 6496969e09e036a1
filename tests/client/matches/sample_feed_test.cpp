#include "client/matches/sample_feed.hpp"

#include <deque>

#include <gmock/gmock.h>

#include "client/matches/match_plan.hpp"

namespace redoubt {
namespace {

class Samples : public testing::Test {
 protected:
  void want(int size, const std::string& board = "plain") {
    pb::Catalogue catalogue;
    catalogue.set_game("game");
    pb::Setting& setting = *catalogue.add_settings();
    setting.set_key("size");
    setting.set_value(size);
    feed_.want(board, catalogue);
  }

  /// Size 13 is refused, and the board's hash is the tens of the size.
  void answer() {
    const auto [frame, reply] = asked_.at(0);
    asked_.pop_front();
    const std::int64_t size = frame.get_sample().settings().at("size");
    pb::ServerFrame answer;
    pb::Games::Offer& offer = *answer.mutable_sample()->mutable_offer();
    offer.mutable_catalogue()->set_game("game");
    offer.set_board(frame.get_sample().board());
    offer.set_board_name(std::to_string(size));
    offer.set_board_hash(std::to_string(size / 10));
    if (size == 13) answer.mutable_refused()->set_reason("Unlucky.");
    reply(answer);
  }

  std::deque<std::pair<pb::ClientFrame, Requests::Reply>> asked_;
  std::vector<std::string> fetched_;
  SampleFeed feed_{
      [this](const auto& frame, const auto& reply) { asked_.emplace_back(frame, reply); },
      [this](const std::string& hash, const Boards::Done& done) {
        fetched_.push_back(hash);
        done(std::make_shared<pb::Board>());
      },
      [] {}};
};

TEST_F(Samples, AreAskedForOneAtATimeAndTheLatestRequestWins) {
  for (const int size : {1, 2, 3, 4}) want(size);
  ASSERT_EQ(asked_.size(), 1);
  answer();
  EXPECT_FALSE(feed_.is_current());
  answer();
  want(4);
  EXPECT_TRUE(asked_.empty());
  EXPECT_TRUE(feed_.is_current());
  EXPECT_EQ(feed_.latest()->offer.board_name(), "4");
  EXPECT_THAT(fetched_, testing::ElementsAre("0"));
  want(4, "hills");
  EXPECT_EQ(feed_.latest(), nullptr);
}

TEST_F(Samples, KeepTheLastPictureThroughARefusalWhichEndsWithItsRequest) {
  for (const int size : {12, 13}) {
    want(size);
    answer();
  }
  EXPECT_EQ(feed_.refusal(), "Unlucky.");
  EXPECT_EQ(feed_.latest()->offer.board_name(), "12");
  want(14);
  EXPECT_EQ(feed_.refusal(), "");
}

TEST(MatchPlan, KeepsWhatWasChosenForSeatsAsTheirNumberChanges) {
  const auto with_sides = [](int count) {
    pb::Games::Offer offer;
    for (int side = 0; side < count; ++side) offer.mutable_catalogue()->add_sides();
    return offer;
  };
  using SeatChoice = MatchPlan::SeatChoice;
  MatchPlan plan(with_sides(4), "Ann");
  plan.seats[1].kind = plan.seats[3].kind = SeatChoice::kOpen;
  plan.seat_sides(with_sides(2).catalogue());
  EXPECT_TRUE(plan.to_match({}).create.value().bots().empty());
  plan.seat_sides(with_sides(5).catalogue());
  const auto is = [](SeatChoice::Kind kind) { return testing::Field(&SeatChoice::kind, kind); };
  EXPECT_THAT(plan.seats, testing::ElementsAre(is(SeatChoice::kHuman), is(SeatChoice::kOpen),
                                               is(SeatChoice::kBot), is(SeatChoice::kOpen),
                                               is(SeatChoice::kBot)));
}

TEST(MatchPlan, MovesThePlayersNameToTheSeatThatTheyTakeInstead) {
  pb::Games::Offer offer;
  for (int side = 0; side < 3; ++side) offer.mutable_catalogue()->add_sides();
  MatchPlan plan(offer, "Zoë");
  plan.seats[2].kind = MatchPlan::SeatChoice::kHuman;
  plan.keep_name_with_player();
  EXPECT_EQ(plan.seats[2].name, "Player 3");
  plan.seats[0].kind = MatchPlan::SeatChoice::kBot;
  plan.keep_name_with_player();
  EXPECT_EQ(plan.seats[2].name, "Zoë");
  EXPECT_EQ(plan.seats[0].name, "Player 1");
}

}  // namespace
}  // namespace redoubt
