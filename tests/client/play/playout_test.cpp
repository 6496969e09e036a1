#include <set>

#include "client/play/live_playout.hpp"
#include "client/play/replay_reel.hpp"
#include "tests/client/play/invader_at_table.hpp"

namespace redoubt {
namespace {

class APlayout : public InvaderAtTable {
 protected:
  /// The effects of the beats that took any time.
  static std::multiset<pb::EventKind::Effect> watch(Playout& playout) {
    std::multiset<pb::EventKind::Effect> effects;
    for (std::size_t told = playout.events_told(); playout.is_playing();
         told = playout.events_told()) {
      playout.advance(0.05);
      EXPECT_GE(playout.events_told(), told);
      if (playout.beat() != nullptr && playout.events_told() > told)
        effects.insert(playout.beat()->effect);
    }
    return effects;
  }

  void play_to_the_end() {
    while (!link.view().status.result) seat.play_suggestion();
  }

  LivePlayout live{link};
  Playout& playout = live.playout();
};

TEST_F(APlayout, ShowsMovesAndDiceInTurnAndEndsOnTheTrueView) {
  const View before = link.view();
  play_until("reinforce");
  live.catch_up();
  EXPECT_EQ(playout.view(), before);
  EXPECT_THAT(watch(playout),
              testing::IsSupersetOf({pb::EventKind::MOVE, pb::EventKind::SHOT,
                                     pb::EventKind::CAPTURE, pb::EventKind::HEADING}));
  EXPECT_EQ(playout.view(), link.view());
  EXPECT_EQ(playout.events_told(), link.log().entries().size());
}

TEST_F(APlayout, SkipsToTheSameEnd) {
  play_until("reinforce");
  live.catch_up();
  playout.advance(1);
  EXPECT_LT(playout.events_told(), link.log().entries().size());
  playout.skip();
  EXPECT_FALSE(playout.is_playing());
  EXPECT_EQ(playout.view(), link.view());
  EXPECT_EQ(playout.events_told(), link.log().entries().size());
}

TEST_F(APlayout, DoesNotShowAPlayerTheMovesTheyHaveJustPlanned) {
  play_until("move");
  live.catch_up();
  playout.skip();
  planner.suggest();
  seat.exchange();
  planner.submit();
  live.note_submission();
  seat.exchange();
  live.catch_up();
  playout.advance(0.01);
  EXPECT_EQ(playout.beat()->effect, pb::EventKind::SHOT);
}

TEST_F(APlayout, JumpsToThePresentAfterAGap) {
  seat.tamper = [](pb::ServerFrame& frame) { frame.clear_delta(); };
  seat.play_suggestion();
  world.actor().tick();
  seat.exchange();
  live.catch_up();
  EXPECT_FALSE(playout.is_playing());
  EXPECT_EQ(playout.view(), link.view());
  EXPECT_EQ(playout.view().status.decision, 2U);
}

TEST_F(APlayout, ReplaysFromTheEndOfTheSeatsLastTurnAndWindsAnywhere) {
  play_until("reinforce");
  ReplayReel reel(link, ReplayReel::Span::kSinceLastTurn);
  seat.exchange();
  ASSERT_TRUE(reel.is_loaded());
  EXPECT_EQ(reel.playout().view().status.waiting.at(0).seat, Seat{2});
  while (reel.is_running()) reel.advance(0.5);
  EXPECT_EQ(reel.playout().view(), link.view());
  reel.wind_to(0);
  EXPECT_EQ(reel.playout().view().status.waiting.at(0).seat, Seat{0});
  EXPECT_EQ(reel.events(), link.log().entries());
}

TEST_F(APlayout, ReplaysTheWholeTruthOnlyOfAFinishedMatch) {
  const ReplayReel early(link, ReplayReel::Span::kWholeTruth);
  seat.exchange();
  EXPECT_THAT(early.failure(), testing::HasSubstr("once the match has ended"));

  play_to_the_end();
  ReplayReel reel(link, ReplayReel::Span::kWholeTruth);
  seat.exchange();
  EXPECT_EQ(reel.step(), 0U);
  reel.wind_to(1);
  EXPECT_THAT(reel.playout().view().places,
              testing::Each(testing::Field(&PlaceView::sight, Sight::kInSight)));
  EXPECT_GT(reel.events().size(), link.log().entries().size());
}

}  // namespace
}  // namespace redoubt
