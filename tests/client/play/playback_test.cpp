#include <set>

#include "client/play/live_playback.hpp"
#include "client/play/replay.hpp"
#include "tests/client/play/seated_invader.hpp"

namespace redoubt {
namespace {

class APlayback : public SeatedInvader {
 protected:
  /// The effects of the animations that took any time.
  static std::multiset<pb::EventKind::Effect> watch(Playback& playback) {
    std::multiset<pb::EventKind::Effect> effects;
    for (std::size_t told = playback.events_shown(); playback.is_playing();
         told = playback.events_shown()) {
      playback.advance(0.05);
      EXPECT_GE(playback.events_shown(), told);
      if (playback.animation() != nullptr && playback.events_shown() > told)
        effects.insert(playback.animation()->effect);
    }
    return effects;
  }

  void play_to_the_end() {
    while (!link.view().status.result) seat.play_suggestion();
  }

  LivePlayback live{link};
  Playback& playback = live.playback();
};

TEST_F(APlayback, ShowsMovesAndDiceInTurnAndEndsOnTheTrueView) {
  const View before = link.view();
  play_until("reinforce");
  live.catch_up();
  EXPECT_EQ(playback.view(), before);
  EXPECT_THAT(watch(playback),
              testing::IsSupersetOf({pb::EventKind::MOVE, pb::EventKind::SHOT,
                                     pb::EventKind::CAPTURE, pb::EventKind::HEADING}));
  EXPECT_EQ(playback.view(), link.view());
  EXPECT_EQ(playback.events_shown(), link.log().entries().size());
}

TEST_F(APlayback, SkipsToTheSameEnd) {
  play_until("reinforce");
  live.catch_up();
  playback.advance(1);
  EXPECT_LT(playback.events_shown(), link.log().entries().size());
  playback.skip();
  EXPECT_FALSE(playback.is_playing());
  EXPECT_EQ(playback.view(), link.view());
  EXPECT_EQ(playback.events_shown(), link.log().entries().size());
}

TEST_F(APlayback, DoesNotShowAPlayerTheMovesTheyHaveJustPlanned) {
  play_until("move");
  live.catch_up();
  playback.skip();
  planner.suggest();
  seat.exchange();
  planner.submit();
  live.note_submission();
  seat.exchange();
  live.catch_up();
  playback.advance(0.01);
  EXPECT_EQ(playback.animation()->effect, pb::EventKind::SHOT);
}

TEST_F(APlayback, JumpsToThePresentAfterAGap) {
  seat.tamper = [](pb::ServerFrame& frame) { frame.clear_delta(); };
  seat.play_suggestion();
  world.actor().tick();
  seat.exchange();
  live.catch_up();
  EXPECT_FALSE(playback.is_playing());
  EXPECT_EQ(playback.view(), link.view());
  EXPECT_EQ(playback.view().status.decision, 2U);
}

TEST_F(APlayback, ReplaysFromTheEndOfTheSeatsLastTurnAndSeeksAnywhere) {
  play_until("reinforce");
  Replay replay(link, Replay::Span::kSinceLastTurn);
  seat.exchange();
  ASSERT_TRUE(replay.is_loaded());
  EXPECT_EQ(replay.playback().view().status.waiting.at(0).seat, Seat{2});
  while (replay.is_running()) replay.advance(0.5);
  EXPECT_EQ(replay.playback().view(), link.view());
  replay.seek(0);
  EXPECT_EQ(replay.playback().view().status.waiting.at(0).seat, Seat{0});
  EXPECT_EQ(replay.events(), link.log().entries());
}

TEST_F(APlayback, ReplaysTheWholeTruthOnlyOfAFinishedMatch) {
  const Replay early(link, Replay::Span::kWholeTruth);
  seat.exchange();
  EXPECT_THAT(early.failure(), testing::HasSubstr("once the match has ended"));

  play_to_the_end();
  Replay replay(link, Replay::Span::kWholeTruth);
  seat.exchange();
  EXPECT_EQ(replay.step(), 0U);
  replay.seek(1);
  EXPECT_THAT(replay.playback().view().places,
              testing::Each(testing::Field(&PlaceView::sight, Sight::kInSight)));
  EXPECT_GT(replay.events().size(), link.log().entries().size());
}

}  // namespace
}  // namespace redoubt
